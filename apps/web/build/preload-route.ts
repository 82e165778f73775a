import type { Plugin, Rolldown } from 'vite';

/**
 * Names a route's scripts in the HTML, so that the browser fetches them beside the entry script. Otherwise
 * it learns of them only from that script, which costs one more round trip.
 */
export function preloadRoute(component: string): Plugin {
  return {
    name: 'preload-route',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const route = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(component)));
      if (route === undefined) throw new Error(`No script holds ${component}, so it cannot be preloaded.`);
      const files = new Set([route.fileName]);
      for (const file of files) {
        for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
          files.add(imported);
      }
      // Vite has already named the entry script and what that imports.
      return [...files]
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
          injectTo: 'head',
        }));
    },
  };
}

/**
 * Puts all that a route shares with other routes in one script. Left alone, that is a dozen scripts, and
 * HTTP/1.1 fetches only six at a time. What only other routes share stays out of it.
 */
export function sharedWith(component: string): Rolldown.CodeSplittingGroup {
  return {
    minShareCount: 2,
    name(id, graph) {
      const users = new Set([id]);
      for (const user of users) {
        if (user.endsWith(component)) return 'shared';
        for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
      }
      return null;
    },
  };
}
