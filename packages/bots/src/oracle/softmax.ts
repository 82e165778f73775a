/** Turns scores into chances that add up to 1. A lead of 1 makes a thing e times as likely. */
export function softmax(scores: readonly number[]): number[] {
  let highest = -Infinity;
  for (const score of scores) highest = Math.max(highest, score);
  const odds: number[] = [];
  let total = 0;
  for (const score of scores) {
    const odd = Math.exp(score - highest);
    odds.push(odd);
    total += odd;
  }
  for (let index = 0; index < odds.length; index++) odds[index] = (odds[index] ?? 0) / total;
  return odds;
}
