import { followRoom, newKey } from '@throwdown/client';
import { button, controlTime, expect, join, shown, stopTime, test } from './fixtures.ts';

test("a guest is never seated with a key that the link's author chose", async ({
  server,
  host,
  visit,
  closing,
}) => {
  const { room, link } = await host();
  const key = newKey();
  const bo = await visit(`${link}#key=${key}`);
  await button(bo, 'Open the room as a visitor').click();
  await join(bo, 'Bo');
  await button(bo, 'Rock').click();
  const spy = await closing(followRoom({ server: server.url, room, key }));
  expect(await spy.until(({ view }) => view?.phase.locked?.[1])).toMatchObject({ seat: null, locked: null });
});

test('a held Enter and a slow double tap each play one round', async ({ duel }) => {
  const { ada, bo } = await duel({ format: { kind: 'open' } }, { prepare: controlTime });
  await stopTime(bo);
  const { x, y } = await button(bo, 'Paper').boundingBox();
  await bo.mouse.move(x + 20, y + 20);
  const tap = (clickCount) => bo.mouse.down({ clickCount }).then(() => bo.mouse.up({ clickCount }));
  const presses = [
    [() => bo.keyboard.down('Enter'), () => bo.keyboard.down('Enter')],
    [() => tap(1), () => tap(2)],
  ];

  await button(bo, 'Paper').focus();
  for (const [index, [first, again]] of presses.entries()) {
    await ada.until(({ canMove }) => canMove);
    await ada.move('rock');
    await first();
    await expect(shown(bo, `Round ${index + 2}`)).toBeVisible();
    await bo.clock.runFor(300);
    await again();
    await expect(button(bo, 'Paper')).toBeEnabled();
  }
  await button(bo, 'Scissors').press('Space');
  await ada.move('rock');
  expect((await ada.until(({ view }) => view.last.round === 3)).view.last.moves).toEqual([
    'rock',
    'scissors',
  ]);
});

test('a screen reader is told of a lock and of a departure while the rules are open', async ({ duel }) => {
  const { ada, bo } = await duel();
  await button(bo, 'Rules').click();
  await ada.until(({ presence }) => presence?.online[1]);
  await ada.move('rock');
  ada.close();
  await expect(bo.getByRole('dialog').getByRole('log').locator('p')).toHaveText([
    'Ada locked in.',
    'Ada is away.',
  ]);
});
