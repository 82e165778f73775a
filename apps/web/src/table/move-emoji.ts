import type { Move } from '@throwdown/rules';

/** For the moves that the page draws, wherever only text will do. */
export const MOVE_EMOJI: ReadonlyMap<Move, string> = new Map([
  ['rock', '✊'],
  ['paper', '✋'],
  ['scissors', '✌️'],
  ['lizard', '🦎'],
  ['spock', '🖖'],
  ['well', '🕳️'],
  ['fire', '🔥'],
  ['sponge', '🧽'],
  ['air', '💨'],
  ['water', '💧'],
]);
