import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { displayFont } from './build/display-font.ts';
import { leaveOut } from './build/leave-out.ts';
import { precompress } from './build/precompress.ts';
import { standInHead } from './build/stand-in-head.ts';

export default defineConfig({
  // The server writes a <base>, so one build works under any path.
  base: './',
  plugins: [svelte(), displayFont(), leaveOut(), precompress(), standInHead()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // The first download lists every other file, so their names count.
      output: { chunkFileNames: 'assets/[hash].js', assetFileNames: 'assets/[hash][extname]' },
    },
    license: { fileName: 'licenses.txt' },
  },
});
