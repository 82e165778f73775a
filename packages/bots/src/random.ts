import type { Move, RuleSet } from '@throwdown/rules';
import { equilibrium } from '@throwdown/rules/equilibrium';
import type { Bot, Chance } from './bot.ts';
import { draw } from './chance.ts';

/** Robot: draws each move from the rule set's equilibrium, so that nobody can beat it in the long run. */
export function randomBot(rules: RuleSet, chance: Chance): Bot {
  const shares = equilibrium(rules);
  return {
    rematch() {},
    choose: () => rules.moves[draw(shares, chance)] as Move,
    forecast: () => null,
    observe() {},
  };
}
