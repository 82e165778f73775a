import { describe, expect, it } from 'vitest';
import { seededChance } from '../chance.ts';
import { Likeness } from './likeness.ts';

const LENGTHS = [1, 2, 5];

/** The likeness of the round 1, 2, 3… ago, by comparing every lead-up afresh. */
function likenessesOf(sights) {
  return Array.from({ length: Math.min(1000, sights.length) }, (_, index) => {
    const ago = index + 1;
    let likeness = 0;
    while (likeness < 24 && sights.at(-1 - ago - likeness) === sights.at(-1 - likeness)) likeness++;
    return ago === 1000 ? Math.min(1, likeness) : likeness;
  });
}

function follow({ links: { values }, reach }) {
  const agos = [];
  for (let ago = values[0]; ago <= reach; ago += values[ago]) agos.push(ago);
  return agos;
}

describe.each([
  ['random', (chance) => Math.floor(3 * chance())],
  ['nearly constant', (chance) => Number(chance() < 0.05)],
  ['seldom alike', (chance) => Math.floor(500 * chance())],
])('among %s sights', (_, see) => {
  it('the links lead to the same precedents as a full search, before and after the window fills', () => {
    const [likeness, chance, sights] = [new Likeness(LENGTHS), seededChance(1), []];
    for (let round = 0; round < 1200; round++) {
      sights.push(see(chance));
      likeness.record(sights.at(-1));
      if (round > 40 && round % 29 !== 0) continue;
      const all = likenessesOf(sights);
      const greatest = Math.max(...all);
      expect(likeness.closest()).toEqual({ ago: all.indexOf(greatest) + 1, likeness: greatest });
      expect(likeness.chains.map(follow)).toEqual(
        LENGTHS.map((length) => all.flatMap((each, index) => (each >= length ? [index + 1] : []))),
      );
    }
  });
});
