import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { displayFont } from './build/display-font.ts';
import { precompress } from './build/precompress.ts';
import { preloadRoute } from './build/preload-route.ts';

/** In development Vite serves the HTML, so it must write the <base> that the server otherwise does. */
const developmentBase: Plugin = {
  name: 'development-base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--throwdown:head-->', '<base href="/" />'),
};

export default defineConfig({
  // The server writes a <base>, so one build works under any path.
  base: './',
  plugins: [
    svelte(),
    displayFont(),
    // A guest with an invite waits for the room, and every other page leads to one.
    preloadRoute('/room/RoomPage.svelte'),
    precompress(),
    developmentBase,
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // All the styles together are a few kilobytes, which is less than a request for each route would cost.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // One script for all that routes share. Left alone, it is a dozen, and HTTP/1.1 fetches only six at a time.
      output: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 2 }] } },
    },
    license: { fileName: 'licenses.txt' },
  },
});
