// Draws the projector in a knockout of 24 scripted entrants, for scripts/party-picture.js.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createParty, followParty, newKey, writePartyLink } from '@throwdown/client';
import { scriptedEntrant } from './entrants.ts';
import { startPageServer } from './servers.ts';
import { findChromium } from '../../scripts/browsers.js';
import { root } from '../../scripts/run.js';

const NAMES = `Ada Bo Chidi Dalia Emre Farah Gus Hana Ines Jamal Kenji Lena
  Mateo Noor Oskar Priya Quinn Rosa Sam Tomás Uma Viktor Wen Yusuf`.split(/\s+/);

/** Plays up to the semi-finals, and stops there after one round. */
function pick({ view, seat }) {
  if (view?.bout?.stage !== 4) return seat === 0 ? 'paper' : 'rock';
  if (view.last !== null) return null;
  const isEven = NAMES.indexOf(view.players[0].name) % 2 === 0;
  return seat === 0 ? 'scissors' : isEven ? 'paper' : 'rock';
}

// So that the QR code in the picture holds no local address.
const server = await startPageServer({ publicUrl: 'https://example.org' });
const browser = await chromium.launch({ executablePath: findChromium() });
const clients = [];
try {
  const key = newKey();
  const made = await createParty(server.url, {
    key,
    style: 'knockout',
    title: 'Who gets the last slice?',
    moveSeconds: 20,
    breakSeconds: 0,
  });
  if (!made.ok) throw new Error(made.message);
  const address = { server: server.url, party: made.id };
  const host = followParty({ ...address, key });
  clients.push(host, ...(await Promise.all(NAMES.map((name) => scriptedEntrant(address, name, pick)))));
  await host.start();
  await host.until(({ summary }) => summary?.step === 4);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await page.goto(writePartyLink({ ...address, screen: true }));
  await page.getByRole('main').getByText('wins the round').nth(1).waitFor();
  await page.getByText('Shoot!').first().waitFor({ state: 'detached' });
  await page.screenshot({ path: join(root, 'docs/images/party.png') });
} finally {
  for (const client of clients) client.close();
  await browser.close();
  await server.close();
}
