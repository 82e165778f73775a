import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { displayFont } from './build/display-font.ts';
import { languages } from './build/languages.ts';
import { precompress } from './build/precompress.ts';
import { listPreloads } from './build/preload-route.ts';
import { sharedWith, usedBy } from './build/shared-script.ts';
import { splitIcons } from './build/split-icons.ts';

/** The routes that must load fastest, since a guest with an invite waits for them. */
const ROOM_PAGE = '/room/RoomPage.svelte';
const PARTY_PAGE = '/party/phone/PartyPage.svelte';
/** It loads once Join is on the screen. */
const MATCH = '/room/Match.svelte';
/** A match and a party's Join both need this, and the party must not wait for the match's script. */
const COUNTDOWN = '/table/countdown.ts';
const HOME_PAGE = '/home/HomePage.svelte';

/** A package's index makes all of it look like the room's. These are the parts that only other pages use. */
const NOT_FOR_ROOMS =
  /\/packages\/\w+\/src\/(party-.*|lobby-http|quick-match|past|rules-text|presets|payoffs|all-at-once)\.ts$/;

/** Svelte does not say that these do nothing until they are called, so every page would carry them. */
const SELDOM_USED_SVELTE = /\/svelte\/src\/.*\/(custom-element|legacy-client|select|size|map|set|clone)\.js$/;

/** In development Vite serves the HTML, so it must write the <base> that the server otherwise does. */
const developmentBase: Plugin = {
  name: 'development-base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--throwdown:head-->', '<base href="/" />'),
};

/** The components that an invite draws. */
const FIRST_SCREENS =
  /\/src\/(room|table|parts)\/(?!Emblem|Invite|ShareLink|QrCode|RemoveButton|Watching)[^/]+$/;

/** Any other component's styles travel in its own script, which keeps them out of the sheet that every page waits for. */
function placeStyles({ filename }: { filename: string }): { css: 'external' | 'injected' } {
  return { css: FIRST_SCREENS.test(filename) ? 'external' : 'injected' };
}

export default defineConfig({
  // The server writes a <base>, so one build works under any path.
  base: './',
  plugins: [
    svelte({ dynamicCompileOptions: placeStyles }),
    displayFont(),
    splitIcons(),
    listPreloads(),
    languages(),
    precompress(),
    developmentBase,
  ],
  build: {
    // The oldest browsers that docs/playing.md names. index.html tells older ones so.
    target: ['chrome111', 'edge111', 'firefox126', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // One sheet of a few kilobytes costs less than a request for each route would.
    cssCodeSplit: false,
    modulePreload: {
      polyfill: false,
      // The server names each route's scripts in the HTML, so the entry script need not carry a list of them all.
      resolveDependencies: (file, needs) => (/Page-[\w-]+\.js$/.test(file) ? [] : needs),
    },
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: SELDOM_USED_SVELTE, sideEffects: false }] },
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          // Otherwise a group takes all that a package's index names, and what belongs to the entry script.
          includeDependenciesRecursively: false,
          groups: [
            usedBy(['/index.html', ROOM_PAGE, COUNTDOWN], 'shared', [NOT_FOR_ROOMS, SELDOM_USED_SVELTE]),
            usedBy([MATCH], 'play', [NOT_FOR_ROOMS, SELDOM_USED_SVELTE]),
            sharedWith([PARTY_PAGE], 'party'),
            sharedWith([HOME_PAGE], 'forms'),
          ],
        },
      },
    },
    license: { fileName: 'licenses.txt' },
  },
});
