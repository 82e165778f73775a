import { DEFAULT_SETTINGS } from '@throwdown/protocol';
import { expect, test } from 'vitest';
import { readHead, writeHead } from './head.ts';
import { newRoom } from './room.ts';

const seatsFor = (guest) => [
  { name: 'Ada "},', keyHash: 'a' },
  { name: guest, keyHash: 'b' },
];
const room = { ...newRoom('abcdefghjk', DEFAULT_SETTINGS, seatsFor('Bo'), false), version: 2 };

test('a head is the room as JSON, and reads back with or without an earlier one', () => {
  const later = { ...room, version: 3, played: 1 };
  expect(JSON.parse(writeHead(later))).toEqual(later);
  expect(readHead(room.id, writeHead(later), null)).toEqual(later);
  expect(readHead(room.id, writeHead(later), room)).toEqual(later);
  expect(readHead(room.id, writeHead(later), room).seats).toBe(room.seats);
});

test('a head keeps the fields that only some rooms have', () => {
  const bout = { party: 'abcdefghjm', stage: 1, lot: 0 };
  const full = { ...room, isDeleted: true, pair: 'p', bout, remembered: 4, strangers: 'play' };
  expect(readHead(room.id, writeHead(full), null)).toEqual(full);
});

test('seats or settings that have changed are written and read', () => {
  for (const change of [{ seats: seatsFor('Cy') }, { settings: { ...DEFAULT_SETTINGS, stake: 'Tea' } }]) {
    writeHead(room);
    expect(readHead(room.id, writeHead({ ...room, ...change }), room)).toEqual({ ...room, ...change });
  }
});

test('damage after the seats is found', () => {
  expect(() => readHead(room.id, writeHead({ ...room, played: -1 }), room)).toThrow(/damaged/);
});
