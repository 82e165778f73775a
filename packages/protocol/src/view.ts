import type { Move, Pair, Seat } from '@throwdown/rules';
import type { Settings } from './settings.ts';

export interface Player {
  name: string;
  bot: boolean;
}

export interface Round {
  /** From 1 in each match. */
  round: number;
  /** A null move is one for which the clock ran out. */
  moves: Pair<Move | null>;
  winner: Seat | null;
  /** As in "paper wraps rock"; null for a tie or a time-out. */
  reason: string | null;
  /** In rounds against a bot. */
  proof: { commitment: string; salt: string } | null;
}

export const ENDINGS = ['score', 'resigned', 'abandoned', 'cancelled'] as const;

export type Ending = (typeof ENDINGS)[number];

export interface Result {
  winner: Seat | null;
  why: Ending;
}

export type Phase =
  | { kind: 'waiting' }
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
    }
  | ({ kind: 'over'; rematch: Pair<boolean> } & Result);

/** Another room that a player has started after a match, for everybody in this one to follow. */
export interface Proposal {
  room: string;
  seat: Seat;
  settings: Settings;
}

/** All that anybody may know of a room. */
export interface View {
  id: string;
  /** Grows with each stored change. */
  version: number;
  settings: Settings;
  players: [Player, Player | null];
  /** From 1; a rematch adds one. */
  match: number;
  score: Pair<number>;
  ties: number;
  /** The newest finished round of this match. */
  last: Round | null;
  phase: Phase;
  /** Present while a proposal stands. */
  proposal?: Proposal;
}

/** A match's finished rounds. */
export interface Transcript {
  format: 1;
  room: string;
  match: number;
  settings: Settings;
  players: [Player, Player | null];
  rounds: Round[];
  /** Null during play. */
  result: Result | null;
}
