import { readLink, type Link } from '@throwdown/client';

/** The server's address, with the path that a proxy may have put it under. */
export const server = document.baseURI.replace(/\/$/, '');

export type Route =
  { page: 'room' | 'replay'; link: Link } | { page: 'home' | 'local' | 'quick' | 'unknown' };

export function readRoute(): Route {
  const link = readLink(location.href);
  if (link) return { page: link.match === undefined ? 'room' : 'replay', link: { ...link, server } };
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const page = path.replace(/\/$/, '').toLowerCase();
  if (page === '' || page === 'index.html') return { page: 'home' };
  return { page: page === 'local' || page === 'quick' ? page : 'unknown' };
}
