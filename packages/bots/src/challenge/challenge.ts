// The entry `@throwdown/bots/challenge`. It imports nothing of Oracle, so the page can use it without the weights.
import { expectedMove } from '../forecast.ts';
import { CHANCE, PEOPLE } from './quantiles.ts';
import { CHALLENGE_ROUNDS, readability, type ForecastRound } from './readability.ts';

export { CHALLENGE_ROUNDS, type ForecastRound };

/** How the challenge's figure is spread in a group. */
export interface Comparison {
  /** The figure at every fifth percentile, from the lowest to the highest. */
  quantiles: readonly number[];
  median: number;
  /** The share of the group, from 0 to 1, who were easier to read than this player. */
  harderThan: number;
}

export interface ChallengeScore {
  /** The mean chance that Oracle gave the moves that were then played. Lower is harder to read; a die gets 1/3. */
  readability: number;
  /** For each round, whether the move was the one that Oracle expected most. */
  guessed: boolean[];
  /** Recorded people's first rounds. They were playing other bots, and could not react to Oracle. */
  people: Comparison;
  /** A player who picks by pure chance. Its spread shows how much of the figure is luck. */
  chance: Comparison;
}

/** Scores the first `CHALLENGE_ROUNDS` rounds of classic rules against a fresh Oracle. */
export function scoreChallenge(rounds: readonly ForecastRound[]): ChallengeScore {
  if (rounds.length !== CHALLENGE_ROUNDS) {
    throw new RangeError(`A challenge has ${CHALLENGE_ROUNDS} rounds, not ${rounds.length}.`);
  }
  if (
    rounds.some(({ move, forecast }) => Object.keys(forecast).length !== 3 || !Object.hasOwn(forecast, move))
  ) {
    throw new RangeError('A challenge is played under classic rules, with a forecast for every move.');
  }
  const figure = readability(rounds);
  return {
    readability: figure,
    guessed: rounds.map(({ move, forecast }) => expectedMove(forecast) === move),
    people: compare(figure, PEOPLE),
    chance: compare(figure, CHANCE),
  };
}

function compare(figure: number, quantiles: readonly number[]): Comparison {
  const last = quantiles.length - 1;
  const below = quantiles.findLastIndex((quantile) => quantile <= figure);
  const [low, high] = [quantiles[below], quantiles[below + 1]];
  const rank = low === undefined ? 0 : high === undefined ? last : below + (figure - low) / (high - low);
  return { quantiles, median: quantiles[last / 2] ?? NaN, harderThan: 1 - rank / last };
}
