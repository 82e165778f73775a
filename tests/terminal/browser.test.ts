import { chromium } from '@playwright/test';
import { expect, it } from 'vitest';
import { findChromium } from '../../scripts/browsers.js';
import { startPageServer } from '../support/servers.ts';
import { closing } from '../support/table.ts';
import { throwdown } from './throwdown.ts';

it('lets a terminal play a browser, by the link that it prints', async () => {
  const server = await closing(startPageServer());
  const ada = throwdown(['new', server.url, '--name', 'Ada', '--first-to', '1']);
  const [link] = /http:\S+/.exec(await ada.sees(/\/r\/\w{10}/));

  const browser = await closing(chromium.launch({ executablePath: findChromium() }));
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.goto(link);
  await page.getByLabel('name').fill('李雷');
  await page.getByRole('button', { name: /^Join/ }).click();
  await page.getByRole('button', { name: /^Paper/ }).click();

  await ada.sees('李雷 has locked a move.');
  expect((await ada.finish('rock\n')).stdout).toContain('Paper wraps rock. 李雷 wins this round!');
  await page.getByRole('main').getByText('You won 1 out of 1').first().waitFor();
});
