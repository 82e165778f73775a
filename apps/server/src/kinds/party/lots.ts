// A party's chance comes from its secret seed. So a step that is repeated, on any server, comes out the same.
import { createHmac } from 'node:crypto';
import { ROOM_ID_ALPHABET, ROOM_ID_LENGTH } from '@throwdown/protocol';
import type { PartyHead } from './party.ts';

type Seeded = Pick<PartyHead, 'seed'>;

function bytesFor({ seed }: Seeded, purpose: string): Buffer {
  return createHmac('sha512', seed).update(purpose).digest();
}

/** One of the options, which must not be empty. */
export function drawOne<T>(party: Seeded, purpose: string, options: readonly T[]): T {
  return options[bytesFor(party, purpose).readUIntBE(0, 6) % options.length] as T;
}

export function shuffled(party: Seeded, ids: readonly number[]): number[] {
  const ranked = ids.map((id) => ({ id, rank: bytesFor(party, `draw ${id}`).readUIntBE(0, 6) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ id }) => id);
}

/** By who plays, so that a party restored to an earlier state never takes over a room of two other entrants. */
export function roomIdFor(party: Seeded, first: number, second: number): string {
  const bytes = bytesFor(party, `room ${first} ${second}`);
  return Array.from({ length: ROOM_ID_LENGTH }, (_, index) =>
    ROOM_ID_ALPHABET.charAt(bytes.readUInt32BE(index * 4) % ROOM_ID_ALPHABET.length),
  ).join('');
}
