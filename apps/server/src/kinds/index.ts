import type { CopiedKind } from '../store/backup.ts';
import { STORED_ROOM } from './match/stored.ts';

/** Every kind that a store can hold. */
export const STORED_KINDS: readonly CopiedKind[] = [STORED_ROOM];
