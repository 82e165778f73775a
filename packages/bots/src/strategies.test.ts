import { RULE_SETS, RULES_NAMES } from '@throwdown/rules';
import { describe, expect, it } from 'vitest';
import { createBot, seededChance, STRATEGIES } from './index.ts';

describe.each(STRATEGIES)('the %s strategy', (strategy) => {
  it.each(RULES_NAMES)('opens with each %s move about equally often', (rules) => {
    const { moves } = RULE_SETS[rules];
    const openings = Array.from({ length: 300 }, (_, seed) =>
      createBot(strategy, rules, seededChance(seed)).choose(),
    );
    expect(new Set(openings)).toEqual(new Set(moves));
    for (const move of moves) {
      const share = openings.filter((opening) => opening === move).length / openings.length;
      expect(Math.abs(share - 1 / moves.length)).toBeLessThan(0.08);
    }
  });
});
