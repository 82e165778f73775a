import type { Round } from '@throwdown/protocol';
import type { ServerOptions } from 'socket.io';
import type { MatchRecord, Room } from '../game/room.ts';

/** A room's new head, and what is appended to its history with it. */
export interface Change {
  room: Room;
  /** The version that was read. 0 for a room that must not exist yet. */
  from: number;
  /** They end at `room.played`. */
  rounds: Round[];
  /** They end with the match before `room.match`. */
  matches: MatchRecord[];
}

/** Where rooms are kept. A method that cannot do its job rejects. */
export interface Store {
  /** Null when no other server can use this store. */
  readonly cluster: Cluster | null;

  load(id: string): Promise<Room | null>;
  /** Writes all of a change or none. False, with nothing written, if the room is not at version `from`. */
  save(change: Change): Promise<boolean>;
  /** A room's rounds, counted from 0 through all of its matches. */
  rounds(id: string, start: number, count: number): Promise<Round[]>;
  /** A match, counted from 1, that a rematch has followed. */
  match(id: string, match: number): Promise<MatchRecord>;

  /** The listed rooms in play that have changed since a time, the latest first. */
  live(since: number, limit: number): Promise<string[]>;
  /** Every room's id, a few at a time. */
  ids(): AsyncIterable<string[]>;
  /** Frees the space of the rooms that have expired. */
  sweep(now: number): Promise<void>;

  /** A note is a small text that all servers share. One that was never written is "". */
  note(name: string): Promise<string>;
  /** False, with nothing written, if the note no longer reads `from`. */
  swapNote(name: string, from: string, to: string): Promise<boolean>;

  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface Cluster {
  /** Carries broadcasts between the servers. */
  adapter: ServerOptions['adapter'];
  /** Calls `listener` when a connection drops, after which broadcasts may have been missed. */
  onDrop(listener: () => void): void;
}

/** Where a change's rounds and matches go: each with its position, as JSON. */
export function appended({
  room,
  rounds,
  matches,
}: Change): Record<'rounds' | 'matches', [number, string][]> {
  const endingAt = (end: number, records: readonly object[]): [number, string][] =>
    records.map((record, index) => [end - records.length + index, JSON.stringify(record)]);
  return { rounds: endingAt(room.played, rounds), matches: endingAt(room.match, matches) };
}

export function isLive(room: Room): boolean {
  return room.listed && room.phase.kind === 'playing';
}
