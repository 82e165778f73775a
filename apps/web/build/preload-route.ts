import type { Plugin } from 'vite';

/**
 * Names a route's scripts in the HTML, so that the browser fetches them beside the entry script. Otherwise
 * it learns of them only from that script, which costs one more round trip.
 */
export function preloadRoute(component: string): Plugin {
  return {
    name: 'preload-route',
    apply: 'build',
    transformIndexHtml(_html, { bundle = {}, chunk: entry }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const route = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(component)));
      if (route === undefined) throw new Error(`No script holds ${component}, so it cannot be preloaded.`);
      const files = new Set([route.fileName]);
      for (const file of files) {
        for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
          files.add(imported);
      }
      // Vite has already named the entry script and what that imports.
      const named = entry ? [entry.fileName, ...entry.imports] : [];
      return [...files]
        .filter((file) => !named.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
          injectTo: 'head',
        }));
    },
  };
}
