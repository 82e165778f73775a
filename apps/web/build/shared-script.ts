// Left alone, the bundler makes a dozen scripts for a page, and HTTP/1.1 fetches only six at a time. These gather them.
import type { Rolldown } from 'vite';

/** Puts all that these modules need, and no earlier group has taken, in one script. A page itself stays out of it. */
export function usedBy(
  modules: readonly string[],
  name: string,
  except: readonly RegExp[],
): Rolldown.CodeSplittingGroup {
  return {
    name(id, graph) {
      if (/\wPage\.svelte$/.test(id) || except.some((pattern) => pattern.test(id))) return null;
      return includesAny(usersOf(id, graph), modules) ? name : null;
    },
  };
}

/** The same for only what they share with another page, or with a part that loads later. */
export function sharedWith(modules: readonly string[], name: string): Rolldown.CodeSplittingGroup {
  return {
    minShareCount: 2,
    name(id, graph) {
      const users = usersOf(id, graph);
      const roots = users.filter((user) => graph.getModuleInfo(user)?.dynamicImporters.length);
      return roots.length > 1 && includesAny(roots, modules) ? name : null;
    },
  };
}

/** `id`, and each module from which imports lead to it. */
function usersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const users = new Set([id]);
  for (const user of users)
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users];
}

function includesAny(ids: readonly string[], modules: readonly string[]): boolean {
  return ids.some((id) => modules.some((module) => id.endsWith(module)));
}
