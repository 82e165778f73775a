import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/**
 * Writes `preloads.json`: for each page's component, the scripts that it needs beyond the entry script. The server
 * names them in the HTML. Otherwise the browser learns of them from the entry script, a round trip later.
 */
export function listPreloads(): Plugin {
  return {
    name: 'list-preloads',
    apply: 'build',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const neededBy = (chunk: Rolldown.OutputChunk): string[] => {
        const files = new Set([chunk.fileName]);
        for (const file of files) {
          for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
            files.add(imported);
        }
        return [...files];
      };
      // Vite names the entry script and what that imports.
      const named = chunks.filter(({ isEntry }) => isEntry).flatMap(neededBy);
      const pages = chunks.flatMap((chunk) =>
        chunk.moduleIds
          .filter((id) => /\wPage\.svelte$/.test(id))
          .map((id) => [basename(id, '.svelte'), neededBy(chunk).filter((file) => !named.includes(file))]),
      );
      this.emitFile({
        type: 'asset',
        fileName: 'preloads.json',
        source: JSON.stringify(Object.fromEntries(pages)),
      });
    },
  };
}

/**
 * Puts all that these modules share with other routes in one script. Left alone, that is a dozen scripts, and
 * HTTP/1.1 fetches only six at a time. What only other routes share stays out of it.
 */
export function sharedWith(
  modules: readonly string[],
  name: string,
  except: readonly RegExp[] = [],
): Rolldown.CodeSplittingGroup {
  return {
    name(id, graph) {
      if (except.some((pattern) => pattern.test(id))) return null;
      const users = new Set([id]);
      for (const user of users)
        for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
      const roots = [...users].filter((user) => {
        const info = graph.getModuleInfo(user);
        return info?.isEntry || info?.dynamicImporters.length;
      });
      const isUsed = roots.some((root) => modules.some((module) => root.endsWith(module)));
      // The entry script is every route's, so what it imports is shared even if no page imports that too.
      const isShared =
        roots.length > 1 || roots.some((root) => root !== id && graph.getModuleInfo(root)?.isEntry);
      return isUsed && isShared ? name : null;
    },
  };
}
