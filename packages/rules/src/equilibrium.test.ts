import { describe, expect, it } from 'vitest';
import { equilibrium } from './equilibrium.ts';
import { dominatedMoves, isBalanced, RULE_SETS, ruleSet } from './index.ts';

const table = (text) => ruleSet(text.split(', ').map((rule) => rule.split(' ')));
const CLASSIC = 'rock blunts scissors, paper wraps rock, scissors cuts paper';
const WELL = table(`${CLASSIC}, well swallows rock, well swallows scissors, paper covers well`);

describe('the equilibrium', () => {
  it.each([
    ['classic', RULE_SETS.classic, { rock: 1 / 3, paper: 1 / 3, scissors: 1 / 3 }],
    ['the well', WELL, { rock: 0, paper: 1 / 3, scissors: 1 / 3, well: 1 / 3 }],
    ['a ladder', table('a beats b, b beats c, a beats c'), { a: 1, b: 0, c: 0 }],
    // Any mix of a and b is unbeatable.
    ['two equal winners', table('a beats c, b beats c'), { a: 1 / 2, b: 1 / 2, c: 0 }],
    // The two rocks share a third in any way.
    [
      'a doubled move',
      table(`${CLASSIC}, stone blunts scissors, paper wraps stone`),
      { rock: 1 / 6, stone: 1 / 6, paper: 1 / 3, scissors: 1 / 3 },
    ],
  ])('of %s is the most even unbeatable mix', (_, rules, shares) => {
    expect(equilibrium(rules)).toEqual(rules.moves.map((move) => expect.closeTo(shares[move], 5)));
  });

  it('is beaten by no move, on seeded tables of 3 to 15 moves with and without ties', () => {
    let seed = 1;
    const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    for (let trial = 0; trial < 260; trial++) {
      const moves = Array.from({ length: 3 + (trial % 13) }, (_, move) => `m${move}`);
      const rules = moves
        .flatMap((move, index) => moves.slice(0, index).map((other) => [move, 'beats', other]))
        .filter(() => chance() >= (trial % 4) / 4)
        .map((rule) => (chance() < 0.5 ? rule : rule.toReversed()));
      const shares = equilibrium({ moves, rules });
      const shareOf = (move) => shares[moves.indexOf(move)];
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 6);
      for (const move of moves) {
        const earned = rules.reduce(
          (sum, [winner, , loser]) =>
            sum + (winner === move ? shareOf(loser) : 0) - (loser === move ? shareOf(winner) : 0),
          0,
        );
        expect(earned).toBeLessThan(1e-5);
      }
    }
  });
});

it('finds that the well does all that rock does', () => {
  expect(dominatedMoves(WELL)).toEqual([{ move: 'rock', by: ['well'] }]);
  expect(isBalanced(WELL)).toBe(false);
});

it('finds no fault with classic rules, nor with two moves that do the same', () => {
  expect(isBalanced(RULE_SETS.classic)).toBe(true);
  expect(dominatedMoves(table(`${CLASSIC}, stone blunts scissors, paper wraps stone`))).toEqual([]);
});
