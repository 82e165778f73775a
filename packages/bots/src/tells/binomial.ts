/** The log of the chance of `count` or more hits in `total` tries that each hit with chance `rate`. */
export function logTail(count: number, total: number, rate: number): number {
  // In logs, because the terms of a long match are too small for a number to hold.
  let term = total * Math.log(rate);
  let tail = term;
  for (let hits = total; hits > count; hits--) {
    term += Math.log((hits * (1 - rate)) / ((total - hits + 1) * rate));
    tail = Math.max(tail, term) + Math.log1p(Math.exp(-Math.abs(tail - term)));
  }
  return tail;
}
