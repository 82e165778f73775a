import { locale } from '../language/t.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** As in "in 23 hours" or "2 days ago". It rounds towards zero, so that a deadline never seems later than it is. */
export function describeTimeFromNow(ms: number): string {
  const seconds = ms / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat(locale).format(Math.trunc(seconds / size), unit);
}
