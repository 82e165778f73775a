import type { Plugin } from 'vite';

/** In development Vite serves the HTML, so it writes the part of the head that the page cannot do without. */
export function standInHead(): Plugin {
  return {
    name: 'stand-in-head',
    apply: 'serve',
    transformIndexHtml: (html) => html.replace('<!--throwdown:head-->', '<base href="/" />'),
  };
}
