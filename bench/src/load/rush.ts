import type { Opponent, Server } from '../contender.ts';
import { many } from './many.ts';
import { Table, type Pace, type Venue } from './table.ts';

export const BUSY_ROOMS = 200;
export const WINDOW_MS = 1500;

/** Enough for V8 to have compiled the path of a move. */
const WARM_UP_ROUNDS = 30;

/** What a spell of play cost. */
export interface Cost {
  rounds: number;
  roundsPerCpuSecond: number;
  microsecondsPerRound: number;
  bytesPerRound: number;
  /** The load's CPU time as a share of the server's. Above 1, the server was kept waiting. */
  load: number;
}

/** Opens the busy rooms, and warms the server up in them. */
export async function busyRooms(venue: Venue, pace: Pace, opponent: Opponent = 'human'): Promise<Table[]> {
  const tables = await many(BUSY_ROOMS, () => Table.open(venue, opponent));
  await playAll(tables, pace, (played) => played < WARM_UP_ROUNDS);
  return tables;
}

/** Opens the busy rooms, and resolves with a function that plays them flat out for one window. */
export async function prepareRush(
  server: Server & Venue,
  pace: Pace,
  opponent?: Opponent,
): Promise<() => Promise<Cost>> {
  const tables = await busyRooms(server, pace, opponent);
  return () => rush(server, tables, pace);
}

/** Every table plays round after round, for as long as `goOn` says. Resolves with the rounds played in all. */
export async function playAll(
  tables: Table[],
  pace: Pace,
  goOn: (played: number) => boolean,
): Promise<number> {
  let rounds = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (let played = 0; goOn(played); played++, rounds++) await table.play(pace);
    }),
  );
  return rounds;
}

/** Plays flat out, by default for one window. */
export async function rush(
  server: Server,
  tables: Table[],
  pace: Pace,
  goOn = forOneWindow(),
): Promise<Cost> {
  const bytes = (): number => tables.reduce((sum, table) => sum + table.bytes, 0);
  const before = { bytes: bytes(), cpu: await server.cpu(), own: process.cpuUsage() };
  const rounds = await playAll(tables, pace, goOn);
  const { user, system } = process.cpuUsage(before.own);
  const cpu = (await server.cpu()) - before.cpu;
  return {
    rounds,
    roundsPerCpuSecond: rounds / cpu,
    microsecondsPerRound: (cpu * 1e6) / rounds,
    bytesPerRound: (bytes() - before.bytes) / rounds,
    load: (user + system) / 1e6 / cpu,
  };
}

function forOneWindow(): (played: number) => boolean {
  const end = performance.now() + WINDOW_MS;
  return () => performance.now() < end;
}
