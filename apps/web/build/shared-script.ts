import type { Rolldown } from 'vite';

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
