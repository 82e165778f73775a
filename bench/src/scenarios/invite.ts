import type { Browser } from '@playwright/test';
import { findChromium } from '../../../scripts/browsers.js';
import { follow } from '../load/follower.ts';
import type { Scenario, Started } from '../stage.ts';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export const invite: Scenario = {
  name: 'invite',
  contenders: ['sqlite'],
  async measure(stage) {
    const { chromium } = await import('@playwright/test');
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const samples = await stage.interleave(async (name) => {
        const server = await stage.start(name);
        await openInvite(browser, server);
        return () => openInvite(browser, server);
      });
      return [
        {
          label: 'Invite to a usable Join button, at 1.6 Mbit/s and 150 ms',
          unit: 'ms',
          samples,
          targets: [{ who: ['sqlite'], atMost: 1000 }],
        },
      ];
    } finally {
      await browser.close();
    }
  },
};

/** Opens an invite with an empty cache, and presses Join to prove that it works. */
async function openInvite(browser: Browser, server: Started): Promise<number> {
  const room = await server.openRoom(server.url, 'human');
  await follow(server.url, room, 0);
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await page.addInitScript(markJoin);

  await page.goto(`${server.url}/r/${room.id}`);
  const marked = await page.waitForFunction(() => performance.getEntriesByName('join')[0]?.startTime);
  const ms = Number(await marked.jsonValue());
  await page.getByRole('button', { name: /^Join/ }).click();
  await page.getByRole('button', { name: /^Rock/i }).waitFor();
  await context.close();
  return ms;
}

/** Runs in the page, so that the time is the page's own and has none of the driver's delays in it. */
function markJoin(): void {
  const usable = [...document.querySelectorAll('button:enabled:not([aria-disabled=true])')].some(
    (button) => button.textContent.trim().startsWith('Join') && button.checkVisibility(),
  );
  if (usable) performance.mark('join');
  else requestAnimationFrame(markJoin);
}
