import { expect } from 'vitest';

/** Only a backstop, for a machine that is busy with other work. */
const PATIENCE = { timeout: 40_000 };

export const textOf = (browser) =>
  expect.poll(() => browser.evaluate(() => globalThis.document.body.innerText), PATIENCE);

/** Clicks the button whose text starts with `name`, once it can be pressed. */
export async function press(browser, name) {
  const xpath = `//button[not(@disabled or @aria-disabled="true")][starts-with(normalize-space(), "${name}")]`;
  const isThere = (path) =>
    globalThis.document.evaluate(`boolean(${path})`, globalThis.document).booleanValue;
  await expect.poll(() => browser.evaluate(isThere, xpath), PATIENCE).toBe(true);
  await browser.click(xpath);
}
