import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const WHOLE = require.resolve('@fontsource/rowdies/files/rowdies-latin-400-normal.woff2');
const CUT = fileURLToPath(new URL('../node_modules/.cache/display.woff2', import.meta.url));
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CHARACTERS = `${LETTERS}${LETTERS.toUpperCase()}0123456789 .,:!?-()`;

/** Cuts the headline font down to a third of its size, and offers it to style sheets as `@display-font`. */
export function displayFont(): Plugin {
  return {
    name: 'display-font',
    async config() {
      // The copyright and the licence's address (names 0 and 14) stay inside the font.
      const options = {
        targetFormat: 'woff2' as const,
        noHinting: true,
        preserveNameIds: [0, 14],
        keepFeatures: [],
      };
      await mkdir(dirname(CUT), { recursive: true });
      await writeFile(CUT, await subsetFont(await readFile(WHOLE), CHARACTERS, options));
      return { resolve: { alias: { '@display-font': CUT } } };
    },
  };
}
