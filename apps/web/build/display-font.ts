import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const LATIN = require.resolve('@fontsource/rowdies/files/rowdies-latin-400-normal.woff2');
const LATIN_EXTENDED = require.resolve('@fontsource/rowdies/files/rowdies-latin-ext-400-normal.woff2');
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** By the name that `theme.css` has for it, each part's source and characters. */
const PARTS = {
  'display-font': [LATIN, `${LETTERS}${LETTERS.toUpperCase()}0123456789 .,:!?-()¡¿ßàáâãäçèéêëíîïñóôõöùúûüœ`],
  'display-font-western': [LATIN, `${between(0xc0, 0xde)}åæìðòøýþÿŒ`],
  'display-font-extended': [LATIN_EXTENDED, `${between(0x100, 0x17f)}ȘșȚț`],
} as const;

/** Cuts the headline font into parts, so that a page fetches only the letters that it shows. */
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
      const alias: Record<string, string> = {};
      for (const [name, [source, characters]] of Object.entries(PARTS)) {
        const whole = await readFile(source);
        const cut = fileURLToPath(new URL(`../node_modules/.cache/${name}.woff2`, import.meta.url));
        await mkdir(dirname(cut), { recursive: true });
        await writeFile(cut, await subsetFont(whole, characters, options));
        alias[`@${name}`] = cut;
      }
      return { resolve: { alias } };
    },
  };
}

function between(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}
