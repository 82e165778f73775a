import { judge, RULE_SETS } from '@throwdown/rules';
import type { ForecastRound } from '../src/challenge/readability.ts';
import type { Oracle } from '../src/oracle/oracle.ts';
import type { Recording } from './recordings.ts';

export interface ReplayedRound extends ForecastRound {
  /** What Oracle's move earned against the person's. */
  payoff: number;
}

/** Seats Oracle in place of the recorded bot. It chooses each round, and is then shown both recorded moves. */
export function replay(oracle: Oracle<string>, recording: Recording): ReplayedRound[] {
  return recording.map(({ own, theirs }) => {
    const forecast = oracle.forecast();
    const { winner } = judge(RULE_SETS.classic, [oracle.choose(), theirs]);
    oracle.observe(own, theirs);
    return { move: theirs, forecast, payoff: winner === null ? 0 : 1 - 2 * winner };
  });
}
