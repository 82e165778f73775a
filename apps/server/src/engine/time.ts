import type { Outage, Time } from '../clock.ts';

/** What the engine needs to know about when the service was up. */
export interface Timekeeper {
  readonly time: Time;
  /** Whether the store takes writes. */
  readonly available: boolean;
  /**
   * The latest time up to which every server is known to have been up, with every outage until then. Deadlines are
   * judged by it, so that nobody loses to an outage that has not been noticed yet.
   */
  confirmedTime(): Promise<Time>;
  /** Notes that a command may just have been turned away, which counts as an outage. */
  interrupt(): void;
}

/** An outage costs nobody: a wait that it cut into starts again in full when it ends. */
export function endOfWait(since: number, length: number, outages: readonly Outage[]): number {
  let start = since;
  for (const { from, to } of outages) {
    if (start < to && start + length > from) start = to;
  }
  return start + length;
}

const LONGEST_RESTART_MS = 60_000;

/**
 * For a wait that others depend on. A short one starts again in full, but a long one only gets back the time that it
 * lost, and at least a minute. Otherwise a nightly restart would keep a day's wait from ever ending.
 */
export function endOfSharedWait(since: number, length: number, outages: readonly Outage[]): number {
  let end = since + length;
  for (const { from, to } of outages) {
    if (since >= to || end <= from) continue;
    const restarted = to + Math.min(length, LONGEST_RESTART_MS);
    end = Math.max(end, Math.min(to + length, Math.max(end + to - from, restarted)));
  }
  return end;
}
