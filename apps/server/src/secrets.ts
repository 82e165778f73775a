import { createHash, randomBytes, randomInt } from 'node:crypto';
import { ROOM_ID_ALPHABET, ROOM_ID_LENGTH } from '@throwdown/protocol';
import { customAlphabet } from 'nanoid';

export const newRoomId: () => string = customAlphabet(ROOM_ID_ALPHABET, ROOM_ID_LENGTH);

export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}

export function newSalt(): string {
  return randomBytes(16).toString('hex');
}

/** Chance for the bots. `Math.random` could be worked out from the moves that it has produced. */
export function secureChance(): number {
  return randomInt(2 ** 32) / 2 ** 32;
}
