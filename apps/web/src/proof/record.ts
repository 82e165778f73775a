import type { Check, Seal } from '@throwdown/client/witness';
import { recall, recallInTab, remember } from '../browser/storage.ts';

/** What this browser has checked in one room. This is what is stored, so later versions must read it. */
export interface ProofRecord {
  /** By match, a character for each round: "1" if it held, and "0" if it failed or this browser missed its seal. */
  held: Record<number, string>;
  newest: Check | null;
  /** The first round that failed. It stays, whatever comes after. */
  broken: Check | null;
  unopened: Seal[];
}

export function recallProof(room: string): ProofRecord {
  const { held, newest, broken, unopened } = (recall(`proof:${room}`) ?? {}) as Partial<ProofRecord>;
  const marks = Object.entries(held ?? {}).filter(([, each]) => typeof each === 'string');
  return {
    held: Object.fromEntries(marks),
    newest: checkIn(newest),
    // The first release kept a broken seal in the tab's history entry.
    broken: checkIn(broken ?? recallInTab('broken')),
    unopened: Array.isArray(unopened) ? unopened.filter(hasRound) : [],
  };
}

/** Adds to what is stored, and not to a copy of it, since another tab may have checked other rounds. */
export function recordProof(room: string, checks: readonly Check[], unopened: Seal[]): ProofRecord {
  const stored = recallProof(room);
  if (checks.length === 0 && JSON.stringify(unopened) === JSON.stringify(stored.unopened)) return stored;
  const record = { ...stored, unopened };
  for (const check of checks) {
    const marks = (record.held[check.match] ?? '').padEnd(check.round, '0');
    record.held[check.match] =
      marks.slice(0, check.round - 1) + (check.holds ? '1' : '0') + marks.slice(check.round);
    record.newest = check;
    if (!check.holds) record.broken ??= check;
  }
  remember(`proof:${room}`, record);
  return record;
}

/** How many of a match's first `rounds` were checked, and held. */
export function countHeld({ held }: ProofRecord, match: number, rounds: number): number {
  return (held[match] ?? '').slice(0, rounds).replaceAll('0', '').length;
}

function checkIn(stored: unknown): Check | null {
  return hasRound(stored) ? (stored as Check) : null;
}

function hasRound(stored: unknown): boolean {
  return Number.isInteger((stored as Partial<Seal> | null | undefined)?.round);
}
