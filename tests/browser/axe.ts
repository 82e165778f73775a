import axe from 'axe-core';
import { expect } from './fixtures.ts';

/** What breaks axe's default rules on the screen as it is now: each rule, with its elements. */
export async function findViolations(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
  });
}

export async function expectNoViolations(page, screen) {
  expect.soft(await findViolations(page), screen).toEqual([]);
}
