// Finds the browsers that the tests drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @param {string} name */
function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** The browser that `CHROMIUM` names, or else one on the PATH. Undefined leaves Playwright to use its own. */
export function findChromium() {
  return process.env.CHROMIUM || CHROMIUM_NAMES.map(onPath).find(Boolean);
}

/** Chromium without its window, which opens a page with much less work. `CHROMIUM` takes its place if it is set. */
export function findHeadlessShell() {
  return process.env.CHROMIUM || onPath('chromium-headless-shell');
}

/** The browser that `FIREFOX` names, or else one on the PATH. */
export function findFirefox() {
  return process.env.FIREFOX || (onPath('firefox-esr') ?? onPath('firefox'));
}

/** WebKitGTK has no headless mode, so it needs a virtual display too. */
export function hasWebKit() {
  return onPath('WebKitWebDriver') !== undefined && onPath('Xvfb') !== undefined;
}
