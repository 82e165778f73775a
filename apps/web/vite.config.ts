import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { displayFont } from './build/display-font.ts';
import { precompress } from './build/precompress.ts';
import { preloadRoute, sharedWith } from './build/preload-route.ts';

/** The route that must load fastest: a guest with an invite waits for it, and most other pages lead to it. */
const ROOM_PAGE = '/room/RoomPage.svelte';

/** In development Vite serves the HTML, so it must write the <base> that the server otherwise does. */
const developmentBase: Plugin = {
  name: 'development-base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--throwdown:head-->', '<base href="/" />'),
};

export default defineConfig({
  // The server writes a <base>, so one build works under any path.
  base: './',
  plugins: [svelte(), displayFont(), preloadRoute(ROOM_PAGE), precompress(), developmentBase],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // All the styles together are a few kilobytes, which is less than a request for each route would cost.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [sharedWith(ROOM_PAGE)] } },
    },
    license: { fileName: 'licenses.txt' },
  },
});
