import type { Browser, CDPSession, Page } from '@playwright/test';
import { findChromium } from '../../../scripts/browsers.js';
import type { Figure } from '../figure.ts';
import { follow } from '../load/follower.ts';
import type { Scenario, Started } from '../stage.ts';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const JOIN = 'form button.primary';

type Measure = (browser: Browser, server: Started) => Promise<number>;

const CASES: [label: string, atMost: number, measure: Measure][] = [
  [
    'Invite to a usable Join button, at 1.6 Mbit/s and 150 ms',
    1000,
    (...given) => openInvite(...given, 'en'),
  ],
  ['The same in Japanese', 1000, (...given) => openInvite(...given, 'ja')],
  ['The same for a party’s link', 1000, openParty],
  ['Tap on a move to a visible answer, CPU slowed 4 ×', 100, tapMove],
];

export const invite: Scenario = {
  name: 'invite',
  method:
    'Chromium opens a link on a phone-sized screen, with an empty cache and a throttled network, until ' +
    'Join is visible and enabled. Join is then pressed, and must work. A tap is timed until the first ' +
    'frame that says that the move is on its way. The processor is slowed only for that.',
  contenders: ['sqlite'],
  async measure(stage) {
    const { chromium } = await import('@playwright/test');
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const figures: Figure[] = [];
      for (const [label, atMost, measure] of CASES) {
        const samples = await stage.interleave(async (name) => {
          const server = await stage.start(name);
          await measure(browser, server);
          return () => measure(browser, server);
        });
        figures.push({ label, unit: 'ms', samples, targets: [{ who: ['sqlite'], atMost }] });
      }
      return figures;
    } finally {
      await browser.close();
    }
  },
};

async function openInvite(browser: Browser, server: Started, locale: string): Promise<number> {
  return timeJoin(browser, await inviteOn(server), locale);
}

async function openParty(browser: Browser, server: Started): Promise<number> {
  const answer = await fetch(`${server.url}/api/parties`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key: crypto.randomUUID(), style: 'knockout' }),
  });
  const { id } = (await answer.json()) as { id: string };
  return timeJoin(browser, `${server.url}/p/${id}`, 'en');
}

/** Opens a link with an empty cache, and presses Join to prove that it works. */
async function timeJoin(browser: Browser, link: string, locale: string): Promise<number> {
  const { page } = await openPhone(browser, locale);
  await page.addInitScript(markJoin, JOIN);
  await page.goto(link);
  const ms = await readMark(page, 'join');
  await page.locator(JOIN).click();
  await page.locator(JOIN).waitFor({ state: 'detached' });
  await page.context().close();
  return ms;
}

async function tapMove(browser: Browser, server: Started): Promise<number> {
  const { page, devTools } = await openPhone(browser, 'en');
  await page.goto(await inviteOn(server));
  await page.locator(JOIN).click();
  const rock = page.getByRole('button', { name: /^Rock/, disabled: false });
  await rock.waitFor();
  // The page ignores a tap on what has only just appeared.
  await page.waitForTimeout(1000);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(markAnswer);
  await rock.tap();
  const ms = (await readMark(page, 'answer')) - (await readMark(page, 'tap'));
  await page.context().close();
  return ms;
}

async function inviteOn(server: Started): Promise<string> {
  const room = await server.openRoom(server.url, 'human');
  await follow(server.url, room, 0);
  return `${server.url}/r/${room.id}`;
}

async function openPhone(browser: Browser, locale: string): Promise<{ page: Page; devTools: CDPSession }> {
  const context = await browser.newContext({ ...PHONE, locale });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  return { page, devTools };
}

async function readMark(page: Page, name: string): Promise<number> {
  const marked = await page.waitForFunction((mark) => performance.getEntriesByName(mark)[0]?.startTime, name);
  return Number(await marked.jsonValue());
}

// These two run in the page, so that a time is the page's own and has none of the driver's delays in it.

function markJoin(selector: string): void {
  const join = document.querySelector(`${selector}:not([aria-disabled=true])`);
  if (join?.checkVisibility()) performance.mark('join');
  else requestAnimationFrame(() => markJoin(selector));
}

/** From the finger lifting to just after the first frame that says that the move is on its way, or locked. */
function markAnswer(): void {
  addEventListener('pointerup', ({ timeStamp }) => {
    performance.mark('tap', { startTime: timeStamp });
    requestAnimationFrame(function look() {
      const prompt = document.querySelector('.prompt')?.textContent ?? '';
      if (/Sending|You locked/.test(prompt)) setTimeout(() => performance.mark('answer'));
      else requestAnimationFrame(look);
    });
  });
}
