import type { Format, HouseRules, Move, RulesName } from '@throwdown/rules';

export const OPPONENTS = ['human', 'random', 'adaptive'] as const;

export type Opponent = (typeof OPPONENTS)[number];

/** `M` is the type of the moves. Under the built-in rules alone it can be narrowed, and `rules` narrows with it. */
export interface Settings<M extends Move = Move> {
  rules: string extends M ? RulesName | 'house' : RulesName;
  /** Given when `rules` is "house". */
  house?: HouseRules;
  format: Format;
  opponent: Opponent;
  /** How long the second player of a round has, once the first has locked. Null for no clock. */
  moveSeconds: number | null;
  /** How long a player without a clock waits before they may claim. 120 unless given, and with null they never may. */
  claimSeconds?: number | null;
  /** What is played for. */
  stake?: string;
  /**
   * For friends who may not be there at the same time. No clock runs in a match until both have come to it, the host
   * can lock a first move while waiting, a match that is left can be called off, and one proposal binds both.
   */
  friendly?: boolean;
  /** The language in which the room's link is previewed. */
  language?: string;
}

export const DEFAULT_SETTINGS: Readonly<Settings & { rules: RulesName }> = {
  rules: 'classic',
  format: { kind: 'first-to', wins: 3 },
  opponent: 'human',
  moveSeconds: null,
};

export const DEFAULT_CLAIM_SECONDS = 120;

/** Of a stake or a party's title. */
export const MAX_CAPTION_CHARACTERS = 80;

export const MAX_ROUNDS = 10_000;
export const MIN_MOVE_SECONDS = 3;
export const MAX_MOVE_SECONDS = 86_400;

/** How long a waiting player has to wait to claim a match, or null if it can never be claimed. */
export function claimSecondsOf({ opponent, moveSeconds, claimSeconds }: Settings): number | null {
  if (opponent !== 'human' || moveSeconds !== null) return null;
  return claimSeconds === undefined ? DEFAULT_CLAIM_SECONDS : claimSeconds;
}

/**
 * How long a player waits with a locked move before they may call the match off, or null if they never may. It is
 * long enough that whoever is behind cannot undo a match while the other is at lunch.
 */
export function callOffSecondsOf({ friendly, moveSeconds }: Settings): number | null {
  if (!friendly) return null;
  return moveSeconds === null ? 86_400 : 7200;
}
