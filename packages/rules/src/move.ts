export const MOVES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;

export type Move = (typeof MOVES)[number];

/** A move as it is written in the middle of a sentence. */
export function moveName(move: Move): string {
  return move === 'spock' ? 'Spock' : move;
}
