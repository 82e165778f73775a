import { randomBytes, randomInt } from 'node:crypto';
import { ROOM_ID_ALPHABET, ROOM_ID_LENGTH } from '@throwdown/protocol';
import { customAlphabet } from 'nanoid';

/** All of a server's chance. The simulation passes in a seeded one. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  chance: () => number;
  /** 128 bits, in hex. */
  salt: () => string;
  /** For a new game. */
  id: () => string;
}

/** Not `Math.random`, whose next numbers could be worked out from the moves that it has produced. */
export const secureRandom: Random = {
  chance: () => randomInt(2 ** 32) / 2 ** 32,
  salt: () => randomBytes(16).toString('hex'),
  id: customAlphabet(ROOM_ID_ALPHABET, ROOM_ID_LENGTH),
};
