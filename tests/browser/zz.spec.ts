import { spawn } from 'node:child_process';
import { createRoom, newKey } from '@throwdown/client';
import { button, test } from './fixtures.ts';
import { setTextSize, findUnreadableText } from './big-text.ts';
test('shots', async ({ server, visit, host }) => {
  const page = await visit(server.url + '/local');
  const shot = async (n) => { await page.waitForTimeout(800); await page.setViewportSize({ width: 360, height: 900 }); await page.screenshot({ path: `/tmp/home-shots/${n}.png` });
    await page.setViewportSize({ width: 320, height: 1400 }); await setTextSize(page, 200); await page.screenshot({ path: `/tmp/home-shots/${n}B.png` }); await setTextSize(page, 100); };
  await button(page, 'Start the match').click(); await button(page, /^I am/).waitFor(); await shot('pass');
  await button(page, 'Change the game').click(); await shot('setup');
  await page.goto(server.url + '/quick'); await shot('quick');
  await page.goto(server.url); await page.route('**/api/**', r => r.abort()); await page.getByRole('radio', {name:'Now'}).check(); await button(page, /^Play Robot/).click(); await shot('fail');
});
test('release', async ({ visit }) => {
  const child = spawn('node', ['/tmp/release/dist/throwdown.js', 'serve', '--host', '127.0.0.1', '--port', '47391', '--store', '/tmp/home-shots/r.db']);
  try { await new Promise(r => child.stdout.once('data', r));
  const url = 'http://127.0.0.1:47391', key = newKey(); const { id } = await createRoom(url, { name: 'Ada', key, opponent: 'random', format: {kind:'first-to', wins: 1} });
  const page = await visit(`${url}/r/${id}#key=${key}`, { viewport: { width: 320, height: 568 } }); await button(page, 'Rock').waitFor();
  for (const p of [100, 130, 200]) { await setTextSize(page, p); console.log(p, await page.evaluate(findUnreadableText)); } } finally { child.kill(); }
});
