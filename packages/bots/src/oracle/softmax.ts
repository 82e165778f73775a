/** Turns scores, in place, into chances that add up to 1. A lead of 1 makes a thing e times as likely. */
export function softmax(scores: Float64Array): void {
  const { length } = scores;
  let highest = -Infinity;
  for (let index = 0; index < length; index++) highest = Math.max(highest, scores[index] ?? 0);
  let total = 0;
  for (let index = 0; index < length; index++)
    total += scores[index] = Math.exp((scores[index] ?? 0) - highest);
  for (let index = 0; index < length; index++) scores[index] = (scores[index] ?? 0) / total;
}
