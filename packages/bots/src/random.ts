import type { RuleSet } from '@throwdown/rules';
import { equilibrium } from '@throwdown/rules/equilibrium';
import type { Bot, Chance } from './bot.ts';
import { draw } from './chance.ts';

/** Robot: draws each move from the rule set's equilibrium, so that nobody can beat it in the long run. */
export function randomBot<M extends string>(rules: RuleSet<M>, chance: Chance): Bot<M> {
  const shares = equilibrium(rules);
  return {
    rematch() {},
    choose: () => rules.moves[draw(shares, chance)] as M,
    forecast: () => null,
    observe() {},
  };
}
