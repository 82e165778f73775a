import type { Move } from '@throwdown/rules';

/** A chance for every move of a rule set. They add up to 1. */
export type Forecast = Record<Move, number>;

/** The move that a forecast expects, or null if no move leads by half a percentage point, as in a first round. */
export function expectedMove(forecast: Forecast): Move | null {
  const [first, second] = Object.entries(forecast).sort((a, b) => b[1] - a[1]);
  return first && second && first[1] - second[1] >= 0.005 ? first[0] : null;
}
