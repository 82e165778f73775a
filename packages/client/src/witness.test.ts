import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { Witness } from './witness.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const sealOf = (round, move) => sha256(`R:1:${round}:${move}:salt`);
const told = (round, move, salt = 'salt') => ({ round, moves: ['rock', move], proof: { salt } });

function state(round, commitment, { last = null, rounds = [], sending = null, id = 'R', match = 1 } = {}) {
  const view = { id, match, last, phase: { kind: 'playing', round, commitment } };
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
