import type { RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';
import { pick } from './chance.ts';

/** Picks every move with equal chance, so it can be neither beaten nor learned from. */
export function randomBot({ moves }: RuleSet, chance: Chance): Bot {
  return {
    rematch() {},
    choose: () => pick(moves, chance),
    observe() {},
  };
}
