import { RULE_SETS } from '@throwdown/rules';
import { expect, it } from 'vitest';
import { pick, seededChance } from '../chance.ts';
import { createBot } from '../strategies.ts';
import { scoreChallenge } from './challenge.ts';

function challenge(player, seed) {
  const oracle = createBot('adaptive', RULE_SETS.classic, seededChance(seed));
  return scoreChallenge(
    Array.from({ length: 30 }, () => {
      const round = { forecast: oracle.forecast(), move: player() };
      oracle.observe(oracle.choose(), round.move);
      return round;
    }),
  );
}

const forecast = { rock: 0.5, paper: 0.3, scissors: 0.2 };

it('is the mean chance that the moves were given, and marks the rounds that were guessed', () => {
  const moves = [...Array(10).fill('rock'), ...Array(20).fill('scissors')];
  const { readability, guessed } = scoreChallenge(moves.map((move) => ({ move, forecast })));
  expect(readability).toBeCloseTo(0.3, 12);
  expect(guessed).toEqual([...Array(10).fill(true), ...Array(20).fill(false)]);
});

it('finds a player of one move easier to read than nearly everybody', () => {
  const { people, chance } = challenge(() => 'rock', 1);
  expect(people.harderThan).toBeLessThan(0.05);
  expect(chance.harderThan).toBe(0);
});

it('finds a player whom no forecast fits harder to read than everybody', () => {
  const { people } = scoreChallenge(
    Array(30).fill({ move: 'rock', forecast: { rock: 0, paper: 1, scissors: 0 } }),
  );
  expect(people.harderThan).toBe(1);
});

it("spreads players who pick by chance evenly over the quantiles of chance, with today's Oracle", () => {
  const dice = seededChance(-1);
  const scores = Array.from({ length: 300 }, (_, seed) =>
    challenge(() => pick(RULE_SETS.classic.moves, dice), seed),
  );
  for (const share of [0.1, 0.5, 0.9]) {
    const standardError = Math.sqrt((share * (1 - share)) / scores.length);
    const below = scores.filter(({ chance }) => chance.harderThan < share);
    expect(Math.abs(below.length / scores.length - share)).toBeLessThan(3 * standardError);
  }
  expect(scores[0].chance.median).toBeCloseTo(1 / 3, 2);
  expect(scores[0].people.median).toBeGreaterThan(scores[0].chance.median);
});

it('refuses another length, and other rules', () => {
  expect(() => scoreChallenge([])).toThrow('A challenge has 30 rounds, not 0.');
  expect(() => scoreChallenge(Array(30).fill({ move: 'spock', forecast }))).toThrow('under classic rules');
});
