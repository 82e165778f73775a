import { createParty, followParty, newKey, writePartyLink } from '@throwdown/client';
import { scriptedEntrant } from '../support/entrants.ts';
import { button, expect, test as base } from './fixtures.ts';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

export const heading = (page, name) => page.getByRole('heading', { name });

export async function enter(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the party').click();
  await expect(heading(page, /^You are in as/)).toBeVisible();
  return page;
}

export const test = base.extend({
  /** Makes a party with no breaks and short bouts, whose host is a headless client. */
  party: async ({ server, closing }, use) => {
    await use(async (settings = {}) => {
      const key = newKey();
      const plan = { key, style: 'knockout', wins: 1, breakSeconds: 0, ...settings };
      const { id, pin } = await createParty(server.url, plan);
      const address = { server: server.url, party: id };
      return {
        pin,
        link: writePartyLink(address),
        hostLink: writePartyLink({ ...address, key }),
        screenLink: writePartyLink({ ...address, screen: true }),
        host: await closing(followParty({ ...address, key })),
        bot: (name, pick = () => null) => closing(scriptedEntrant(address, name, pick)),
      };
    });
  },
});
