/** Terms that are this much smaller than the sum so far cannot change it. */
const NEGLIGIBLE = 1e-17;

/** The log of the chance of `count` or more hits in `total` tries that each hit with chance `rate`. */
export function logTail(count: number, total: number, rate: number): number {
  const odds = rate / (1 - rate);
  // Each term is the last times a simple ratio. They are summed as multiples of the first.
  let sum = 1;
  for (let hits = count, term = 1; hits < total && term > NEGLIGIBLE * sum; hits++) {
    term *= (odds * (total - hits)) / (hits + 1);
    sum += term;
  }
  // In logs, because the first term of a long match is too small for a number to hold.
  const ways = logFactorial(total) - logFactorial(count) - logFactorial(total - count);
  const first = ways + count * Math.log(rate) + (total - count) * Math.log1p(-rate);
  // The sum overflows only far below the mean, where the chance is all but 1.
  return Math.min(0, first + Math.log(sum));
}

const LOG_FACTORIALS = [0];

function logFactorial(number: number): number {
  for (let next = LOG_FACTORIALS.length; next <= number; next++) {
    LOG_FACTORIALS.push((LOG_FACTORIALS[next - 1] ?? 0) + Math.log(next));
  }
  return LOG_FACTORIALS[number] ?? 0;
}
