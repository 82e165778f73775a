// Installs the programs that the tests need, if that can be done without a password.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium, findFirefox, findHeadlessShell, hasWebKit } from './browsers.js';

/** @param {string} command */
function works(command) {
  return spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;
}

/**
 * Installs a package with apt or Homebrew, if that needs no password.
 * @param {string} debian
 * @param {string | null} homebrew
 */
function tryToInstall(debian, homebrew) {
  const asRoot = process.getuid?.() === 0 ? 'env' : 'sudo -n env';
  const apt = `${asRoot} DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.error(`Trying to install ${debian} for the tests…`);
  if (works('apt-get --version'))
    return works(`${apt} update && ${apt} install -y --no-install-recommends ${debian}`);
  return homebrew !== null && works(`brew install ${homebrew}`);
}

/** Finds or fetches a browser. The page is not tested without one, so that is a failure. */
export async function provideBrowser() {
  const { chromium } = await import('@playwright/test');
  const isThere = () => findChromium() !== undefined || existsSync(chromium.executablePath());
  if (isThere() || (tryToInstall('chromium', null) && isThere())) return;
  if (spawnSync('playwright install chromium', { shell: true, stdio: 'inherit' }).status === 0) return;
  console.error(
    'No browser could be found or fetched. Install Chromium or Chrome, or set CHROMIUM to its path.',
  );
  process.exit(1);
}

/** Only saves time: without it, the page's tests run in the whole of Chromium. */
export function provideHeadlessShell() {
  if (findHeadlessShell() === undefined) tryToInstall('chromium-headless-shell', null);
}

/** @returns {string[]} a line for each browser that is still missing, which says what goes untested */
export function provideOtherBrowsers() {
  if (findFirefox() === undefined) tryToInstall('firefox-esr', null);
  if (!hasWebKit()) tryToInstall('webkit2gtk-driver xvfb', null);
  return [
    ...(findFirefox()
      ? []
      : ['firefox (on the PATH, or named by FIREFOX): a match in Firefox, with an outage']),
    ...(hasWebKit() ? [] : ['WebKitWebDriver and Xvfb (Linux only): a match in WebKit']),
  ];
}

/** @returns {string[]} a line for each program that is still missing, which says what goes untested */
export function provideServices() {
  const hasRedis = works('redis-server --version') || tryToInstall('redis-server', 'redis');
  const hasCaddy = works('caddy version') || tryToInstall('caddy', 'caddy');
  const hasCompose = works('docker-compose version') || works('docker compose version');
  return [
    ...(hasRedis ? [] : ['redis-server (7 or later): the Redis store and every test of several servers']),
    ...(hasCaddy ? [] : ['caddy: play through the reverse proxy']),
    ...(works('python3 --version') ? [] : ['python3: the prompts in a pseudo-terminal, and bots in Python']),
    ...(hasCompose ? [] : ['docker-compose: the check of docker-compose.yml']),
  ];
}
