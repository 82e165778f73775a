import { button, expect, join, playRound, shown } from './fixtures.ts';
import { cheating } from './proxy.ts';

/** Takes one page through every screen, and calls `inspect` with the name of each. */
export async function tour(page, { server, host }, inspect) {
  const stop = async (name, landmark) => {
    await expect(landmark).toBeVisible();
    await inspect(name);
  };
  const popup = async (label, text) => {
    await button(page, label).click();
    await stop(`popup ${text}`, page.getByRole('dialog').getByText(text).first());
    await button(page, 'Close').click();
  };

  await page.goto((await host()).seatLink);
  await stop('invite', page.getByLabel('Invite link'));
  await popup('Continue on another device', 'Private link');
  await button(page, 'Quit and close the room').click();
  await stop('closed room', shown(page, 'This room was closed'));

  const slow = await host();
  await page.goto(`${slow.link}?watch`);
  await stop('watching an empty room', shown(page, 'is waiting for an opponent'));
  await page.goto(slow.link);
  await join(page, 'Bo');
  await button(page, 'Rock').click();
  await expect(shown(page, 'You locked rock')).toBeVisible();
  await server.clock.advance(120_000);
  await page.reload();
  await stop('claim', button(page, 'Claim the match'));
  await button(page, 'Claim the match').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  const slowAda = await slow.connect();
  await slowAda.until(({ view }) => view?.phase.kind === 'over');
  await slowAda.rematch();
  await slowAda.propose((await host()).room);
  await stop('follow', page.getByRole('link', { name: 'Follow' }));

  const made = await host({
    name: 'Maximiliana von Hohenzollern',
    rules: 'lizard-spock',
    moveSeconds: 3600,
    listed: true,
    format: { kind: 'first-to', wins: 2 },
  });
  const players = { ada: await made.connect(), bo: page };
  await page.goto(made.link);
  await stop('join', button(page, /^Join/));
  await join(page, 'Bo');
  await stop('first round', shown(page, 'Round 1'));
  await popup('Rules', 'vaporizes');
  await popup('Options', 'Show reactions');
  await popup('Quit', 'Keep playing');
  await playRound(players, 'spock', 'Lizard');
  await stop('match point', shown(page, 'Match point'));
  await button(page, 'Rock').click();
  await stop('locked', page.getByRole('timer'));
  await page.goto(`${made.link}?watch`);
  await stop('watching', page.getByRole('listitem'));
  await page.goto(server.url);
  await stop('home', page.getByRole('region', { name: 'My games' }));
  await page.getByText('Settings').click();
  await stop('settings', page.getByLabel('Rule set'));
  await players.ada.move('scissors');
  await page.goto(made.link);
  await stop('ending', page.getByRole('table'));
  await popup('Change the game', 'Rule set');
  await page.getByRole('link', { name: 'Replay' }).click();
  await stop('replay', button(page, 'Next'));

  await page.goto((await host({ opponent: 'adaptive' })).seatLink);
  await button(page, 'Paper').click();
  await stop('bot', button(page, 'Checked'));
  await popup('Checked', 'They are the same');
  await page.goto(`${server.url}/quick`);
  await stop('quick match', shown(page, 'Looking for an opponent'));
  await page.goto(`${server.url}/local`);
  await stop('one device', button(page, 'Start the match'));
  await page.getByLabel('Wins').fill('1');
  await button(page, 'Start the match').click();
  await stop('pass', button(page, /^I am/));
  await button(page, /^I am/).click();
  await stop('secret pick', button(page, 'Rock'));
  await button(page, 'Rock').click();
  await button(page, /^I am/).click();
  await button(page, 'Paper').click();
  await stop('one device, ended', button(page, 'Rematch'));
  await page.goto(`${server.url}/r/abcdefghjk`);
  await stop('no such room', shown(page, 'There is no game here'));
  await cheating((last) => (last.proof = null))(page);
  await page.goto((await host({ opponent: 'random' })).seatLink);
  await button(page, 'Rock').click();
  await stop('broken seal', shown(page, 'This server may be cheating'));
  await popup('See the evidence', 'They are not the same');
  await page.route('**/assets/RoomPage-*', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await stop('page did not load', shown(page, 'Reloading keeps your seat'));
  await page.unroute('**/assets/RoomPage-*');
  await page.reload();
  await button(page, 'Rock').waitFor();
  await server.stop();
  await stop('offline', shown(page, 'Offline'));
}
