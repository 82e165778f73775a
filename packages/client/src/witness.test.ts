import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { Witness } from './witness.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const sealOf = (round, move) => sha256(`R:1:${round}:${move}:salt`);
const AGAINST_ROCK = { rock: null, paper: 1, scissors: 0 };
const told = (round, move, salt = 'salt') => ({
  round,
  moves: ['rock', move],
  winner: AGAINST_ROCK[move],
  proof: { salt },
});

function state(
  round,
  commitment,
  { last = null, rounds = [], sending = null, id = 'R', match = 1, ...rest } = {},
) {
  const phase = { kind: 'playing', round, commitment };
  const view = { id, match, last, phase, settings: { rules: 'classic' }, score: [0, 0], ...rest };
  return { view, rounds, sending, locked: null, canMove: sending === null };
}

/** Each check that comes of the states, as "round: holds". */
function verdicts(...states) {
  const witness = new Witness('R');
  return states.flatMap((each) => witness.see(each)).map(({ round, holds }) => `${round}: ${holds}`);
}

const moved = state(1, sealOf(1, 'scissors'), { sending: 'rock' });
const honest = state(2, 'next', { last: told(1, 'scissors') });
const forged = state(2, 'next', { last: told(1, 'paper') });

it('checks an honest round once, however often it is told', () => {
  expect(verdicts(moved, honest, honest)).toEqual(['1: true']);
});

it('catches a second telling that differs from the first', () => {
  expect(verdicts(moved, honest, forged)).toEqual(['1: true', '1: false']);
});

it('takes no new seal once the player has moved, even by way of another round or match', () => {
  expect(verdicts(moved, state(1, 'next', { match: 2 }), state(1, sealOf(1, 'paper')), forged)).toEqual([
    '1: false',
  ]);
  expect(verdicts(moved, state(2, 'next'), state(1, sealOf(1, 'paper')), forged)).toEqual(['1: false']);
});

it('takes a new seal from a server that lost the round before the player moved, or after it was revealed', () => {
  const again = state(1, sealOf(1, 'paper'));
  expect(verdicts(state(1, sealOf(1, 'scissors')), again, forged)).toEqual(['1: true']);
  expect(verdicts(moved, honest, again, forged)).toEqual(['1: true', '1: true']);
});

it('checks a round that is told only in the history', () => {
  const later = state(3, 'next', { last: told(2, 'rock'), rounds: [told(1, 'paper'), told(2, 'rock')] });
  expect(verdicts(moved, later)).toEqual(['1: false']);
});

it("does not let the room's id open one seal as two moves", () => {
  const twoFaced = state(1, sha256('R:1:1:scissors:x:1:1:paper:y'), { sending: 'rock' });
  expect(
    verdicts(twoFaced, state(2, 'next', { last: told(1, 'paper', 'y'), id: 'R:1:1:scissors:x' })),
  ).toEqual(['1: false']);
});

const won = told(1, 'scissors');
const turned = {
  name: 'Turned',
  rules: [
    ['scissors', 'cut', 'rock'],
    ['rock', 'tears', 'paper'],
  ],
};
const over = (winner) => ({ kind: 'over', why: 'score', winner });

it.each([
  ['a round that is scored rightly', { last: won, rounds: [won], score: [1, 0], phase: over(0) }, null],
  ['a round that is given to its loser', { last: { ...won, winner: 1 } }, 'verdict'],
  ['a win that is called a tie', { last: { ...won, winner: null } }, 'verdict'],
  [
    'a player who is said not to have moved',
    { last: { ...won, moves: [null, 'scissors'], winner: 1 } },
    'verdict',
  ],
  ['a move that the rules lack', { last: { ...won, moves: ['well', 'scissors'] } }, 'verdict'],
  [
    'rules that change to suit the verdict',
    { last: { ...won, winner: 1 }, settings: { rules: 'house', house: turned } },
    'verdict',
  ],
  ['a point that goes to the wrong side', { last: won, rounds: [won], score: [0, 1] }, 'score'],
  [
    'a match that is given to its loser',
    { last: won, rounds: [won], score: [1, 0], phase: over(1) },
    'score',
  ],
])('judges %s', (_, telling, fault) => {
  const witness = new Witness('R');
  witness.see(moved);
  expect(witness.see(state(2, 'next', telling))).toMatchObject([{ fault, holds: fault === null }]);
});

it('holds a round to the seal that an earlier witness saw before the move', () => {
  const first = new Witness('R');
  first.see(moved);
  const second = new Witness('R', first.unopened);
  second.see(state(1, sealOf(1, 'paper')));
  expect(second.see(forged)).toMatchObject([{ round: 1, fault: 'seal' }]);
  expect(second.unopened).toEqual([{ match: 1, round: 2, seal: 'next', moved: false }]);
});
