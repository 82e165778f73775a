import type { Format, RulesName } from '@throwdown/rules';

export const OPPONENTS = ['human', 'random', 'adaptive'] as const;

export type Opponent = (typeof OPPONENTS)[number];

export interface Settings {
  rules: RulesName;
  format: Format;
  opponent: Opponent;
  /** How long the second player of a round has, once the first has locked. Null for no clock. */
  moveSeconds: number | null;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  rules: 'classic',
  format: { kind: 'first-to', wins: 3 },
  opponent: 'human',
  moveSeconds: null,
};

export const MAX_ROUNDS = 10_000;
export const MIN_MOVE_SECONDS = 3;
export const MAX_MOVE_SECONDS = 86_400;
