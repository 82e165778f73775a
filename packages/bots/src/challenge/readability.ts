import type { Forecast } from '../forecast.ts';

export const CHALLENGE_ROUNDS = 30;

/** The player's move in a round, and the forecast that Oracle had for it. */
export interface ForecastRound {
  move: string;
  forecast: Forecast;
}

/** The mean chance that the forecasts gave the moves that came. Unlike the score, it owes nothing to Oracle's dice. */
export function readability(rounds: readonly ForecastRound[]): number {
  return rounds.reduce((sum, { move, forecast }) => sum + (forecast[move] ?? 0), 0) / rounds.length;
}
