import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRoom, followRoom, newKey, writeLink } from '@throwdown/client';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findFirefox, hasWebKit } from '../../scripts/browsers.js';
import { startPageServer } from '../support/servers.ts';
import { closing } from '../support/table.ts';
import { startFirefox } from './firefox.ts';
import { press, textOf } from './page.ts';
import { startWebKit } from './webkit.ts';

const BROWSERS = [
  { name: 'Firefox', start: startFirefox, isInstalled: findFirefox() !== undefined },
  { name: 'WebKit', start: startWebKit, isInstalled: hasWebKit() },
];

/** Stands in for a proxy whose server is down, until it has been asked `count` times. Answers with what each request was. */
async function answerBadGateway(port, count) {
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(request.headers.upgrade ?? 'http');
    response.writeHead(502, { connection: 'close' }).end(() => asked.length >= count && proxy.close());
  });
  await once(proxy.listen(port, '127.0.0.1'), 'close');
  return asked;
}

/** In the page: notes errors, and what is sent by WebSocket. */
function watchPage() {
  const seen = (globalThis.seen = { errors: [], sent: [] });
  globalThis.addEventListener('error', ({ message }) => seen.errors.push(message));
  globalThis.addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    seen.sent.push(message);
    send.call(this, message);
  };
}

/** In the page: sound that starts only during a gesture, as Safari's does. A test machine has no sound card to ask. */
function soundAsInSafari() {
  globalThis.sound = 'suspended';
  Object.defineProperties(globalThis.AudioContext.prototype, {
    state: { get: () => globalThis.sound },
    resume: {
      async value() {
        if (['click', 'touchend', 'keydown'].includes(globalThis.event?.type)) globalThis.sound = 'running';
      },
    },
  });
}

for (const { name, start, isInstalled } of BROWSERS) {
  // `npm test` announces what is skipped. In CI these run, and fail.
  describe.skipIf(!isInstalled && !process.env.CI)(`in ${name}`, { timeout: 120_000 }, () => {
    let browser;
    beforeAll(async () => void (browser = await start()), 120_000);
    afterAll(() => browser?.close());

    /** Opens Ada's invite. She plays through the headless client. */
    async function openInvite() {
      const server = await closing(startPageServer());
      const key = newKey();
      const { id: room } = await createRoom(server.url, {
        name: 'Ada',
        key,
        format: { kind: 'first-to', wins: 2 },
      });
      await browser.visit(writeLink({ server: server.url, room }));
      return { server, follow: () => closing(followRoom({ server: server.url, room, key })) };
    }

    it('a match is played through an outage, in which no WebSocket is tried, and ends on a WebSocket', async () => {
      const { server, follow } = await openInvite();
      await browser.evaluate(watchPage);
      await press(browser, 'Join');
      await press(browser, 'Paper');
      await textOf(browser).toContain('You locked paper');

      await server.stop();
      // Firefox would delay the next WebSocket longer for each one that failed here.
      expect(await answerBadGateway(server.port, 3)).not.toContain('websocket');
      await textOf(browser).toContain('Offline');
      await server.restart();

      const ada = await follow();
      await ada.until(({ canMove }) => canMove);
      await ada.move('rock');
      await textOf(browser).toContain('Paper wraps rock');
      await press(browser, 'Scissors');
      await ada.until(({ canMove }) => canMove);
      await ada.move('paper');
      await textOf(browser).toContain('You win the match');
      await textOf(browser).not.toMatch(/Offline|too old/);
      expect(await browser.evaluate(() => globalThis.seen)).toEqual({
        errors: [],
        sent: expect.arrayContaining([expect.stringContaining('scissors')]),
      });
    });

    it('a gesture starts sound for the cues that come later, and again after an interruption', async () => {
      await openInvite();
      await browser.evaluate(soundAsInSafari);
      await press(browser, 'Join');
      expect(await browser.evaluate(() => globalThis.sound)).toBe('running');
      await browser.evaluate(() => (globalThis.sound = 'interrupted'));
      await press(browser, 'Rock');
      expect(await browser.evaluate(() => globalThis.sound)).toBe('running');
    });
  });
}
