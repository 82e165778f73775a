/** The editor's address, from which "Play by these rules" leads back to this page. */
export function editorAddress(): string {
  const here = location.pathname.slice(new URL(document.baseURI).pathname.length) + location.search;
  return here === '' ? 'rules' : `rules?${new URLSearchParams({ from: here })}`;
}

/** Anybody can write the editor's address, so only a page below the server's own is accepted. */
export function returnAddress(): string {
  const from = new URLSearchParams(location.search).get('from') ?? '';
  return /^\w[\w/]*(\?[\w=&-]*)?$/.test(from) ? from : '.';
}
