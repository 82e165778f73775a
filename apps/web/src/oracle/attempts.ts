import { recall, remember } from '../browser/storage.ts';

/** A finished challenge. This is what is stored, so later versions must read it. */
export type Attempt = [room: string, day: number, readability: number];

export interface ChallengeRecord {
  /** The lowest readability, or null before the first challenge. */
  best: number | null;
  /** Days in a row with a challenge, up to today or yesterday. */
  streak: number;
  hasPlayedToday: boolean;
}

const DAY_MS = 86_400_000;

/** Numbers the days of the device's own calendar, so that a change of the clocks breaks no streak. */
export function dayOf(date: Date = new Date()): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** Oldest first. */
export function recallAttempts(): Attempt[] {
  return readAttempts(recall('oracle:attempts'));
}

/** A room counts once, on the day on which its end was first seen. */
export function addAttempts(more: unknown): void {
  const attempts = new Map<string, Attempt>();
  for (const attempt of [...recallAttempts(), ...readAttempts(more)]) {
    if (!attempts.has(attempt[0])) attempts.set(attempt[0], attempt);
  }
  remember('oracle:attempts', [...attempts.values()]);
}

export function recordOf(attempts: readonly Attempt[], today: number): ChallengeRecord {
  const days = new Set(attempts.map(([, day]) => day));
  const hasPlayedToday = days.has(today);
  let streak = 0;
  while (days.has((hasPlayedToday ? today : today - 1) - streak)) streak++;
  const best = attempts.length > 0 ? Math.min(...attempts.map(([, , readability]) => readability)) : null;
  return { best, streak, hasPlayedToday };
}

function readAttempts(stored: unknown): Attempt[] {
  return (Array.isArray(stored) ? (stored as unknown[]) : []).filter(
    (each): each is Attempt =>
      Array.isArray(each) &&
      typeof each[0] === 'string' &&
      Number.isInteger(each[1]) &&
      each[2] > 0 &&
      each[2] <= 1,
  );
}
