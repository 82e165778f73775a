import { button, expect, shown, test } from './fixtures.ts';

test('settings are remembered for the next game, except for listing it', async ({ server, visit }) => {
  const page = await visit(server.url);
  await page.getByText('Settings').click();
  await page.getByLabel('Rule set').selectOption('Lizard-Spock');
  await page.getByLabel('Wins').fill('7');
  await page.getByLabel('Clock').selectOption('10 s to answer a move');
  await page.getByLabel('List the match').check();
  await button(page, 'Play a friend').click();
  await expect(page.getByLabel('Invite link')).toBeVisible();

  await page.goto(server.url);
  await expect(shown(page, 'Lizard-Spock · first to 7 · 10 s clock')).toBeVisible();
  await expect(page.getByLabel('List the match')).not.toBeChecked();
});

test('damaged settings give way to the defaults', async ({ server, visit }) => {
  const page = await visit(server.url);
  for (const stored of ['{', 'null', '{"rules":"well"}', '{"format":{"kind":"rounds","rounds":0}}']) {
    await page.evaluate((text) => localStorage.setItem('throwdown:settings', text), stored);
    await page.reload();
    await expect(shown(page, 'Classic · first to 3')).toBeVisible();
  }
});

test('one device starts from the home page’s settings, and then from its last match’s', async ({
  server,
  visit,
}) => {
  const page = await visit(server.url);
  await page.getByText('Settings').click();
  await page.getByLabel('Wins').fill('7');
  await button(page, /^One device/).click();
  await expect(button(page, 'Start the match')).toBeVisible();
  await expect(page.getByLabel('Wins')).toHaveValue('7');

  await page.getByLabel('Rule set').selectOption('Lizard-Spock');
  await page.getByLabel('Wins').fill('4');
  await button(page, 'Start the match').click();
  await button(page, 'Quit').click();
  await button(page, 'Yes, quit').click();
  await button(page, 'Change the game').click();
  await expect(page.getByLabel('Rule set').locator(':checked')).toHaveText('Lizard-Spock');
  await expect(page.getByLabel('Wins')).toHaveValue('4');
});
