import { expect, it } from 'vitest';
import { applyPatch, patchBetween } from './patch.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

const round = (number, moves, winner) => ({ round: number, moves, winner, reason: null, proof: null });
const open = { kind: 'playing', locked: [false, false], msLeft: null, claimInMs: null, commitment: null };
const before = {
  id: 'abcdefghjk',
  version: 4,
  settings: DEFAULT_SETTINGS,
  players: [
    { name: 'Ada', bot: false },
    { name: 'Bo', bot: false },
  ],
  match: 1,
  score: [1, 0],
  ties: 0,
  last: round(1, ['rock', 'scissors'], 0),
  phase: { ...open, round: 2 },
};
const later = (changed) => ({ ...structuredClone(before), version: 6, ...changed });

it.each([
  ['a lock', { phase: { ...open, round: 2, locked: [true, false], callOffInMs: 5 } }],
  ['a reveal', { ties: 1, last: round(2, ['rock', 'rock'], null), phase: { ...open, round: 3 } }],
])('a patch for %s gives exactly the later view, and fits no other', (_, changed) => {
  const patch = JSON.parse(JSON.stringify(patchBetween(before, later(changed))));
  expect(applyPatch(before, patch)).toEqual(later(changed));
  expect(applyPatch({ ...before, version: 5 }, patch)).toBe(null);
});

it.each([
  ['the same round with other moves', { last: round(1, ['paper', 'rock'], 0) }],
  ['another score without a new round', { score: [0, 1] }],
  ['other ties without a new round', { ties: 1 }],
  ['a last round that is gone', { last: null }],
  ['a new name', { players: [before.players[0], { name: 'Cy', bot: false }] }],
  ['a new field', { listed: true }],
])('there is no patch for %s', (_, changed) => {
  expect(patchBetween(before, later(changed))).toBe(null);
});
