import { expect, it } from 'vitest';
import { longestRun, readingsOf, stretchesOf } from './reading.ts';
import { remarkOn } from './voice.ts';

const LEANS = { rock: 0.5, paper: 0.25, scissors: 0.25 };
const SURE = { rock: 0.9, paper: 0.05, scissors: 0.05 };
const MOVES = { r: 'rock', p: 'paper' };

/** Oracle expects rock in every round, and wins each. */
const roundsOf = (letters, forecast = LEANS) =>
  [...letters].map((letter, index) => ({
    round: index + 1,
    moves: [MOVES[letter], 'paper'],
    winner: 1,
    forecast,
  }));

const viewIn = (phase) => ({ id: 'room', match: 1, phase });

it('leaves out the rounds that have no forecast', () => {
  const [first, second] = roundsOf('rp');
  expect(readingsOf([{ ...first, forecast: undefined }, second])).toEqual([
    { round: 2, chance: 0.25, blind: 1 / 3, wasRight: false },
  ]);
});

it('averages a long match into fewer bars, and loses no round', () => {
  expect(stretchesOf(readingsOf(roundsOf('rrrpp')), 3)).toEqual([
    { from: 1, to: 2, chance: 0.5 },
    { from: 3, to: 4, chance: 0.375 },
    { from: 5, to: 5, chance: 0.25 },
  ]);
});

it('finds the longest run of right forecasts', () => {
  expect(longestRun(readingsOf(roundsOf('rprrrprr'))).map(({ round }) => round)).toEqual([3, 4, 5]);
});

it.each([
  ['rrrrr', SURE, 'smug'],
  ['rrrrp', SURE, 'startled'],
  ['rrrrr', LEANS, 'keen'],
  ['rpprp', LEANS, 'watching'],
  ['rrrrrppppp', LEANS, 'puzzled'],
])('after %s, with the forecast %o, Oracle looks %s', (letters, forecast, mood) => {
  expect(remarkOn(viewIn({ kind: 'playing' }), roundsOf(letters, forecast)).mood).toBe(mood);
});

it('owns up to luck when it wins without having read the player, and ends each rematch on another line', () => {
  const won = viewIn({ kind: 'over', winner: 1, why: 'score' });
  const linesAfter = (letters) =>
    [1, 2, 3, 4].map((match) => remarkOn({ ...won, match }, roundsOf(letters)).line);
  expect(linesAfter('ppp').join()).toMatch(/luck/);
  expect(linesAfter('rrr').join()).not.toMatch(/luck/);
  expect(new Set([...linesAfter('ppp'), ...linesAfter('rrr')]).size).toBe(8);
});
