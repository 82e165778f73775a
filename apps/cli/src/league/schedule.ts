import type { Pair } from '@throwdown/rules';

/** A round robin in stages. Each entrant meets each other once, and plays at most once in a stage. */
export function roundRobin<T>(entrants: readonly T[]): Pair<T>[][] {
  // The circle method: the first stays in place and the others rotate. With an odd number, one rests in each stage.
  const circle: (T | undefined)[] = entrants.length % 2 === 0 ? [...entrants] : [undefined, ...entrants];
  return circle.slice(1).map(() => {
    const stage = circle.slice(0, circle.length / 2).flatMap((first, index): Pair<T>[] => {
      const second = circle.at(-1 - index);
      return first === undefined || second === undefined ? [] : [[first, second]];
    });
    circle.splice(1, 0, circle.pop());
    return stage;
  });
}
