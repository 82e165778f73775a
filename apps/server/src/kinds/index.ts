import type { Game, StoredKind } from '../store/games.ts';
import { STORED_ROOM } from './match/stored.ts';
import { PIN_KIND } from './party/pins.ts';
import { STORED_PARTY } from './party/stored.ts';

/** Every kind that a store can hold. */
export const STORED_KINDS: readonly StoredKind<Game>[] = [STORED_ROOM, STORED_PARTY, PIN_KIND];
