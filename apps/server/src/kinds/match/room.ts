import type { Proposal, Result, Round, Settings } from '@throwdown/protocol';
import {
  emptyTally,
  roundsPlayed,
  SEATS,
  type Move,
  type Pair,
  type Seat,
  type Tally,
} from '@throwdown/rules';
import type { Game } from '../../store/games.ts';

/**
 * A room's head: all that the next decision needs, secrets included. Its size is bounded, because finished
 * rounds and matches are stored beside it.
 */
export interface Room extends Game {
  settings: Settings;
  listed: boolean;
  seats: [Occupant, Occupant | null];
  match: number;
  tally: Tally;
  last: Round | null;
  /** How many rounds have been finished, in all of the room's matches. */
  played: number;
  phase: { kind: 'waiting' } | Playing | Over;
}

export interface Occupant {
  name: string;
  /** Null for a bot. */
  keyHash: string | null;
}

export interface Playing {
  kind: 'playing';
  /** The first person's move in the open round. A second one finishes the round, so there is never more. */
  lock: { seat: Seat; move: Move; at: number } | null;
  /** The bot's move in the open round. */
  seal: Seal | null;
}

export interface Seal {
  move: Move;
  salt: string;
  commitment: string;
}

export interface Over extends Result {
  kind: 'over';
  rematch: Pair<boolean>;
  proposal: Proposal | null;
}

/** Where a match lies among the room's rounds, and how it ended. */
export interface MatchRecord {
  start: number;
  count: number;
  result: Result | null;
}

export const OPEN_ROUND: Playing = { kind: 'playing', lock: null, seal: null };

/** A room that has not been stored yet. With both seats taken, its match has begun. */
export function newRoom(id: string, settings: Settings, seats: Room['seats'], listed: boolean): Room {
  return {
    id,
    version: 0,
    changedAt: 0,
    expiresAt: 0,
    settings,
    listed,
    seats,
    match: 1,
    tally: emptyTally(),
    last: null,
    played: 0,
    phase: seats[1] === null ? { kind: 'waiting' } : OPEN_ROUND,
  };
}

export function seatOf(room: Room, keyHash: string | null): Seat | null {
  if (keyHash === null) return null;
  return SEATS.find((seat) => room.seats[seat]?.keyHash === keyHash) ?? null;
}

export function hasBot(room: Room): boolean {
  return room.settings.opponent !== 'human';
}

export function openRound(room: Room): number {
  return roundsPlayed(room.tally) + 1;
}

export function currentMatch({ tally, played, phase }: Room): MatchRecord {
  const count = roundsPlayed(tally);
  const result = phase.kind === 'over' ? { winner: phase.winner, why: phase.why } : null;
  return { start: played - count, count, result };
}
