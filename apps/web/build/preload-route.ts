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
