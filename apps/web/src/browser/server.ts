/** The server's address, with the path that a proxy may have put it under. */
export const server = document.baseURI.replace(/\/$/, '');
