import { readFileSync } from 'node:fs';
import { sendToDevTools } from './devtools.ts';
import { expect } from './fixtures.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** What breaks axe's default rules on the screen as it is now: each rule, with its elements. */
export async function findViolations(page) {
  // Sent this way, axe stays compiled from one address to the next. `page.evaluate` would compile it each time.
  if (!(await page.evaluate(() => 'axe' in globalThis)))
    await sendToDevTools(page, 'Runtime.evaluate', { expression: AXE });
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], selectors: false });
    return violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
  });
}

export async function expectNoViolations(page, screen) {
  expect.soft(await findViolations(page), screen).toEqual([]);
}
