/** Turns scores into chances that add up to 1. A lead of 1 makes a thing e times as likely. */
export function softmax(scores: readonly number[]): number[] {
  const highest = scores.reduce((best, score) => Math.max(best, score));
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, odd) => sum + odd);
  return odds.map((odd) => odd / total);
}
