import type { Move, Pair, RulesName, Seat } from '@throwdown/rules';
import type { View } from './view.ts';

export const PROTOCOL = 1;

export interface Handshake {
  protocol: typeof PROTOCOL;
  room: string;
  key?: string;
}

export interface Lock {
  match: number;
  round: number;
  move: Move;
}

/** What only a seat's own connections are told. A spectator gets nulls. */
export interface You {
  seat: Seat | null;
  locked: Lock | null;
}

export interface Presence {
  online: Pair<boolean>;
  spectators: number;
}

export const REACTIONS = ['clap', 'laugh', 'wow', 'think', 'good-game'] as const;

export type Reaction = (typeof REACTIONS)[number];

export interface Reacted {
  /** Null for a spectator. */
  seat: Seat | null;
  reaction: Reaction;
}

export interface ServerEvents {
  you: (you: You) => void;
  view: (view: View) => void;
  presence: (presence: Presence) => void;
  reaction: (reacted: Reacted) => void;
  /** The server has lost its store, or has it back. */
  service: (service: { available: boolean }) => void;
}

/** Each command's name and its argument. */
export interface Commands {
  sit: { name: string };
  move: Lock;
  quit: { match: number };
  claim: { match: number };
  rematch: { match: number; want?: boolean };
  propose: { match: number; room: string };
  react: { reaction: Reaction };
}

/** A command as one value, tagged with its name. */
export type Command = { [Kind in keyof Commands]: { kind: Kind } & Commands[Kind] }[keyof Commands];

export const QUICK_MATCH_NAMESPACE = '/quick';
export const QUICK_MATCH_MOVE_SECONDS = 20;

/** The handshake of somebody who is looking for a quick match. */
export interface Seek {
  protocol: typeof PROTOCOL;
  name: string;
  /** The key that will hold the seat. */
  key: string;
  rules: RulesName;
  /** Shaped like a key, and the same for all of one browser's tabs, which are never paired with each other. */
  browser?: string;
}

export interface QuickMatchEvents {
  /** Asks whether the seeker is still there. */
  check: (answer: () => void) => void;
  matched: (room: { id: string }) => void;
}
