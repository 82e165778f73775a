import type { Chance } from './bot.ts';

/** The same seed gives the same numbers. They can be foretold, so they are for tests and arenas, not for play. */
export function seededChance(seed: number): Chance {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  // Scrambled, so that neighbouring seeds start far apart and no bit of a large seed is lost.
  let counter = scramble(scramble(Math.floor(seed / 2 ** 32)) ^ seed);
  return () => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: each bit of the result depends on every bit of `value`. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Picks one of `options`, each with equal chance. */
export function pick<T>(options: readonly T[], chance: Chance): T {
  const option = options[Math.floor(chance() * options.length)];
  if (option === undefined) throw new RangeError('Chance must be below 1, with something to pick from.');
  return option;
}

/** Picks an index of `odds`, each with the chance that it holds. */
export function draw(odds: readonly number[] | Float64Array, chance: Chance): number {
  let left = chance();
  const index = odds.findIndex((share) => (left -= share) < 0);
  // Rounding can leave the odds just short of 1.
  return index < 0 ? odds.findLastIndex((share) => share > 0) : index;
}
