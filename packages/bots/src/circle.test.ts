import { judge, RULE_SETS, RULES_NAMES } from '@throwdown/rules';
import { describe, expect, it } from 'vitest';
import { Circle } from './circle.ts';

describe.each(RULES_NAMES)('the circle of %s moves', (name) => {
  const rules = RULE_SETS[name];
  const circle = new Circle(rules);

  it('holds every move once', () => {
    expect(circle.places.map((place) => circle.moveAt(place)).toSorted()).toEqual(rules.moves.toSorted());
  });

  it('agrees with the rules on every pair of moves', () => {
    for (const own of rules.moves) {
      for (const theirs of rules.moves) {
        const expected = { 0: 1, 1: -1, null: 0 }[judge(rules, [own, theirs]).winner];
        expect(circle.payoff(circle.placeOf(own), circle.placeOf(theirs))).toBe(expected);
      }
    }
  });
});
