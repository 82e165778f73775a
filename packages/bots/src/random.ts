import type { RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from './bot.ts';

/** Picks every move with equal chance, so it can be neither beaten nor learned from. */
export function randomBot({ moves }: RuleSet, chance: Chance): Bot {
  return {
    rematch() {},
    choose: () => moves[Math.floor(chance() * moves.length)] ?? 'rock',
    observe() {},
  };
}
