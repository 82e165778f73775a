import { createHash } from 'node:crypto';
import { button, expect, playRound, test } from './fixtures.ts';
import { cheating } from './proxy.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test('Oracle shows its seal before the move, and the browser checks it after', async ({ server, visit }) => {
  const page = await visit(server.url);
  await expect(button(page, /^Play Robot/)).toContainText('picks at random');
  await button(page, /^Play Oracle.*learns your habits/).click();
  await button(page, /^Sealed/).click();
  const seal = await page.getByRole('definition').innerText();
  await button(page, 'Close').click();
  await expect(button(page, 'Checked')).toHaveCount(0);

  await button(page, 'Rock').click();
  await button(page, 'Checked').click();
  await expect(page.getByRole('definition')).toHaveText([seal, /^\w{10}:1:1:[a-z]+:[\da-f]{32}$/, seal]);
  expect(sha256(await page.getByRole('definition').nth(1).innerText())).toBe(seal);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [what, cheat] of Object.entries({
  'swaps the move and forges a proof to fit': (last, { id, match }) => {
    last.moves[1] = last.moves[1] === 'paper' ? 'rock' : 'paper';
    last.proof.commitment = sha256(`${id}:${match}:${last.round}:${last.moves[1]}:${last.proof.salt}`);
  },
  'withholds the proof': (last) => (last.proof = null),
})) {
  test(`the page warns of a server that ${what}, and keeps warning`, async ({ host, visit }) => {
    const { seatLink } = await host({ opponent: 'random' });
    const prepare = cheating((last, view) => last.round === 1 && cheat(last, view));
    const page = await visit(seatLink, { prepare });
    await button(page, 'Rock').click();
    await expect(page.getByRole('alert')).toContainText('round 1 does not match its seal');
    await button(page, 'Rock').click();
    await expect(page.getByRole('listitem')).toHaveCount(2);
    await expect(page.getByRole('alert')).toContainText('This server may be cheating');
    await expect(button(page, 'Checked')).toHaveCount(0);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('round 1 does not match its seal');
  });
}

test('after a match, a player is shown a habit only when there is one', async ({ duel }) => {
  const players = await duel({ format: { kind: 'open' } });
  const { ada, bo } = players;
  const tells = bo.getByRole('region', { name: 'Your tells' });
  await playRound(players, 'paper', 'Rock');
  await ada.quit();
  await expect(tells).toContainText('too little to tell');

  await ada.rematch();
  await button(bo, 'Rematch').click();
  for (const move of ['rock', 'paper', 'scissors', 'paper', 'rock', 'scissors', 'paper', 'paper']) {
    await playRound(players, move, 'Rock');
  }
  await ada.quit();
  await expect(tells).toContainText('You favour rock: 8 times in 8.');
  await expect(tells.getByRole('row', { name: 'After a loss' }).getByRole('cell')).toHaveText([
    '3',
    '0',
    '0',
  ]);
  await expect(tells.getByRole('row', { name: 'After a win' }).getByRole('cell')).toHaveText(['2', '0', '0']);
});
