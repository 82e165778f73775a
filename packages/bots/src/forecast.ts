import type { Move } from '@throwdown/rules';

/** A chance for every move of a rule set. They add up to 1. */
export type Forecast<M extends string = Move> = Record<M, number>;

/** The move that a forecast expects, or null if no move leads by half a percentage point, as in a first round. */
export function expectedMove<M extends string>(forecast: Forecast<M>): M | null {
  const [first, second] = (Object.keys(forecast) as M[]).sort((a, b) => forecast[b] - forecast[a]);
  if (first === undefined || second === undefined) return null;
  return forecast[first] - forecast[second] >= 0.005 ? first : null;
}
