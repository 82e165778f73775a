import type { Move, Pair, Seat } from '@throwdown/rules';
import type { Settings } from './settings.ts';

export interface Player {
  name: string;
  bot: boolean;
  /** Present on both players if their names are spelt differently, and could still be taken for each other. */
  lookAlike?: true;
}

export interface Round<M extends Move = Move> {
  /** From 1 in each match. */
  round: number;
  /** A null move is one for which the clock ran out. */
  moves: Pair<M | null>;
  winner: Seat | null;
  /** As in "paper wraps rock"; null for a tie or a time-out. */
  reason: string | null;
  /** In rounds against a bot. */
  proof: { commitment: string; salt: string } | null;
  /** Against Oracle: the chances that it gave the person's moves before it chose. */
  forecast?: Record<M, number>;
}

export const ENDINGS = ['score', 'resigned', 'abandoned', 'cancelled'] as const;

export type Ending = (typeof ENDINGS)[number];

export interface Result {
  winner: Seat | null;
  why: Ending;
  /** Present if a player called the match off. It is then `cancelled`. */
  calledOffBy?: Seat;
  /** Present if a bout was level, and a lot decided it. */
  byLot?: true;
}

export type Phase =
  | {
      kind: 'waiting';
      /** Present if the host of a friendly room has locked a first move. */
      hostLocked?: true;
    }
  | {
      kind: 'playing';
      round: number;
      locked: Pair<boolean>;
      /** On the clock, while it runs. */
      msLeft: number | null;
      /** Until the waiting player may claim the match; 0 once they may. */
      claimInMs: number | null;
      /** The bot's. */
      commitment: string | null;
      /** In a friendly room, present while somebody has not come to this match: true for each who has not. */
      awaited?: Pair<boolean>;
      /** In a friendly room, until the player who is waiting may call the match off; 0 once they may. */
      callOffInMs?: number;
    }
  | ({ kind: 'over'; rematch: Pair<boolean> } & Result);

/** Another room that a player has started after a match, for everybody in this one to follow. */
export interface Proposal<M extends Move = Move> {
  room: string;
  seat: Seat;
  settings: Settings<M>;
}

export interface BoutOf {
  party: string;
  stage: number;
}

/** All that anybody may know of a room. */
export interface View<M extends Move = Move> {
  id: string;
  /** Grows with each stored change. */
  version: number;
  settings: Settings<M>;
  players: [Player, Player | null];
  /** From 1; a rematch adds one. */
  match: number;
  score: Pair<number>;
  ties: number;
  /** The newest finished round of this match. */
  last: Round<M> | null;
  phase: Phase;
  /** Present while a proposal stands. */
  proposal?: Proposal<M>;
  /** In place of `proposal`, when house rules are proposed in a room that has none. */
  houseProposal?: Proposal;
  /** Present if the room's matches appear in the list of live matches. */
  listed?: true;
  /** Present if the room is a bout of a knockout. */
  bout?: BoutOf;
  /** Present if Oracle was given rounds that the player had played elsewhere: how many. */
  remembered?: number;
}

/** A match's finished rounds. */
export interface Transcript<M extends Move = Move> {
  format: 1;
  room: string;
  match: number;
  settings: Settings<M>;
  players: [Player, Player | null];
  rounds: Round<M>[];
  /** Null during play. */
  result: Result | null;
  bout?: BoutOf;
}

/** One of a room's matches, without its rounds. */
export interface MatchSummary {
  match: number;
  rounds: number;
  /** Null for a match that format 1 stored, whose transcript gives it. */
  score: Pair<number> | null;
  /** Null during play. */
  result: Result | null;
}
