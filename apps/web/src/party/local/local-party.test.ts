import { expect, it } from 'vitest';
import { readLocalParty, stateOf } from './local-party.ts';

const party = (moves) => ({
  names: ['Sam', 'sam', ''],
  title: '',
  picks: 'loser',
  rules: { rules: 'classic' },
  moves,
  lot: 0.5,
});

it('tells equal and empty names apart', () => {
  expect(stateOf(party([])).entrants.map(({ label }) => label)).toEqual(['Sam #1', 'sam #2', 'Player 3']);
});

it('draws a lot after 30 rounds that put nobody out', () => {
  expect(stateOf(party(Array(89).fill('rock')))).toMatchObject({ picked: null, turn: { id: 3 } });
  expect(stateOf(party(Array(90).fill('rock')))).toMatchObject({ picked: 2, byLot: true, turn: null });
});

it('reads only a stored party that can be played on', () => {
  expect(readLocalParty(party(['rock']))).toEqual(party(['rock']));
  for (const kept of [null, 7, {}, party(['lizard']), { ...party([]), names: ['Sam'] }])
    expect(readLocalParty(kept)).toBeNull();
});
