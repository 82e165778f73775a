import * as v from 'valibot';
import type { Outage } from '../clock.ts';
import { HEARTBEAT_NOTE, type Note } from '../store/note.ts';

/** A server that has not been heard from for this long has died, or was cut off. */
const SILENCE_MS = 5000;

/** Older outages would matter only to a wait that more than this many have restarted. */
const OUTAGES_KEPT = 50;

/** What the servers know together about when the service was up. */
export interface Uptime {
  /** When each running server last beat. */
  servers: Record<string, number>;
  /** When any server last beat. */
  aliveAt: number | null;
  outages: Outage[];
}

export const UPTIME: Note<Uptime> = {
  name: HEARTBEAT_NOTE,
  schema: v.object({
    servers: v.record(v.string(), v.number()),
    aliveAt: v.nullable(v.number()),
    outages: v.array(v.object({ from: v.number(), to: v.number() })),
  }),
  blank: { servers: {}, aliveAt: null, outages: [] },
};

/**
 * Records that `server` is up. If any server has gone silent, or this one has been unable to store moves since
 * `downSince`, some players could not move, and that is an outage.
 */
export function beat(uptime: Uptime, server: string, now: number, downSince: number | null): Uptime {
  const beats = Object.entries(uptime.servers);
  const running = beats.filter(([, at]) => now - at <= SILENCE_MS);
  const from = Math.min(
    ...beats.map(([, at]) => (now - at > SILENCE_MS ? at : Infinity)),
    running.length === 0 ? (uptime.aliveAt ?? Infinity) : Infinity,
    downSince ?? Infinity,
  );
  const outages =
    from === Infinity ? uptime.outages : [...uptime.outages, { from, to: now }].slice(-OUTAGES_KEPT);
  return { servers: { ...Object.fromEntries(running), [server]: now }, aliveAt: now, outages };
}

export function withoutServers(uptime: Uptime, isGone: (server: string) => boolean): Uptime {
  return {
    ...uptime,
    servers: Object.fromEntries(Object.entries(uptime.servers).filter(([server]) => !isGone(server))),
  };
}
