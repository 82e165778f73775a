import { number } from '../language/formats.ts';

/** As in "20 seconds" or "24 hours", in the largest unit that is exact. */
export function describeDuration(seconds: number): string {
  const [unit, size] =
    seconds % 3600 === 0 ? ['hour', 3600] : seconds % 60 === 0 ? ['minute', 60] : ['second', 1];
  return number(seconds / size, { style: 'unit', unit, unitDisplay: 'long' });
}
