import { judge, type Move, type RuleSet } from '@throwdown/rules';
import type { Bot, Chance } from '../bot.ts';
import { pick } from '../chance.ts';

/** Plays to beat one of the opponent's recent moves. */
export function oracle(rules: RuleSet, chance: Chance): Bot {
  let recent: Move[] = [];
  return {
    rematch() {},
    choose() {
      const expected = pick(recent.length > 0 ? recent : rules.moves, chance);
      return pick(
        rules.moves.filter((move) => judge(rules, [move, expected]).winner === 0),
        chance,
      );
    },
    observe(_own, theirs) {
      recent = [...recent.slice(-9), theirs];
    },
  };
}
