import { button, expect, join, playRound, shown, test } from './fixtures.ts';
import { enter, heading, PROJECTOR, test as partyTest } from './party-fixtures.ts';
import { tour } from './tour.ts';

/** Runs in the page. Swaps each text node for <font> elements as Chrome does, now and as new ones come. */
function translate({ isShouting = false, isOnce = false } = {}) {
  const { document, MutationObserver, NodeFilter, requestAnimationFrame } = globalThis;
  function swapAll() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (
        text.data.trim() === '' ||
        text.parentElement.closest('[translate=no], font, svg, select, textarea')
      )
        continue;
      const font = document.createElement('font');
      font
        .appendChild(document.createElement('font'))
        .append(isShouting ? text.data.toUpperCase() : text.data);
      font.original = text.data;
      text.replaceWith(font);
    }
  }
  if (document.body) swapAll();
  if (isOnce) return;
  const options = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => requestAnimationFrame(swapAll)).observe(document, options);
}

const NAMES = /\b(Ada|Bo|Cy|Maximiliana)\b/;

async function expectNamesLeftAlone(page, screen) {
  await expect(page.locator('font').first()).toBeAttached();
  expect.soft(await page.locator('font', { hasText: NAMES }).allTextContents(), screen).toEqual([]);
}

test('a match that is translated halfway goes on, with the names as they were', async ({ duel }) => {
  const players = await duel({ format: { kind: 'first-to', wins: 2 } });
  const { ada, bo } = players;
  await bo.evaluate(translate, { isShouting: true });
  await expect(shown(bo, /^ROUND 1$/)).toBeVisible();
  await ada.move('paper');
  await expect(shown(bo, /^Ada HAS LOCKED\. YOUR MOVE!$/)).toBeVisible();
  await button(bo, 'ROCK').click();
  await expect(shown(bo, /^ROUND 2$/)).toBeVisible();
  await expect(shown(bo, /^Ada WINS THE ROUND$/)).toBeVisible();
  await expect(bo.getByRole('main')).not.toContainText(/ROUND 1|Ada HAS LOCKED/);
  await ada.quit();
  await expect(shown(bo, /^YOU WIN THE MATCH$/)).toBeVisible();
  await expect(bo.getByRole('main')).not.toContainText('YOUR MOVE');
});

test('a page that is translated only once stays true, and can show its original again', async ({ duel }) => {
  const players = await duel();
  const main = players.bo.getByRole('main');
  await players.bo.evaluate(translate, { isOnce: true });
  await playRound(players, 'paper', 'Rock');
  await expect(main).toContainText('Round 2');
  await expect(main).not.toContainText('Round 1');
  // The word that is called as the hands open has gone by then.
  await expect(button(players.bo, 'Rock')).toBeEnabled();
  const before = await main.textContent();
  await main
    .locator('font:has(font)')
    .evaluateAll((fonts) => fonts.forEach((font) => font.replaceWith(font.original)));
  await expect(main).toHaveText(before);
});

test('a name is left alone only where it is a name', async ({ host, visit }) => {
  const page = await visit((await host({ name: 'all' })).link);
  await page.evaluate(translate, { isShouting: true });
  await expect(page.getByRole('heading')).toHaveText('all CHALLENGES YOU');
  await page.reload();
  await join(page, '<b>(.*');
  await expect(shown(page, 'all against <b>(.*')).toBeAttached();
});

test('every screen works while it is translated', async ({ server, host, visit }) => {
  test.slow();
  const page = await visit(server.url, { prepare: (each) => each.addInitScript(translate) });
  await tour(page, { server, host }, (screen) => expectNamesLeftAlone(page, screen));
});

partyTest(
  'a party works while it is translated, on a phone and on the projector',
  async ({ party, visit }) => {
    const { link, screenLink, host, bot } = await party();
    const prepare = (each) => each.addInitScript(translate);
    const [phone, screen] = [
      await visit(link, { prepare }),
      await visit(screenLink, { ...PROJECTOR, prepare }),
    ];
    const expectBoth = async (onPhone, onScreen) => {
      await expect(heading(phone, onPhone)).toBeVisible();
      await expect(heading(screen, onScreen)).toBeVisible();
      for (const page of [phone, screen]) await expectNamesLeftAlone(page, onPhone);
    };
    await enter(phone, 'Bo');
    await bot('Ada', () => 'scissors');
    await expectBoth('You are in as Bo', '2 players are in');
    await host.start();
    await expectBoth('You play Ada', 'Final');
    await button(phone, 'Rock').click();
    await expectBoth('Bo wins!', 'Bo wins!');
  },
);
