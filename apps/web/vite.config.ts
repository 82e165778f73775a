import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { displayFont } from './build/display-font.ts';
import { precompress } from './build/precompress.ts';
import { listPreloads, sharedWith } from './build/preload-route.ts';

/** The routes that must load fastest, since a guest with an invite waits for them. */
const ROOM_PAGE = '/room/RoomPage.svelte';
const PARTY_PAGE = '/party/phone/PartyPage.svelte';

/** In development Vite serves the HTML, so it must write the <base> that the server otherwise does. */
const developmentBase: Plugin = {
  name: 'development-base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--throwdown:head-->', '<base href="/" />'),
};

export default defineConfig({
  // The server writes a <base>, so one build works under any path.
  base: './',
  plugins: [svelte(), displayFont(), listPreloads(), precompress(), developmentBase],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // All the styles together are a few kilobytes, which is less than a request for each route would cost.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [sharedWith(['/src/main.ts', ROOM_PAGE], 'shared'), sharedWith([PARTY_PAGE], 'party')],
        },
      },
    },
    license: { fileName: 'licenses.txt' },
  },
});
