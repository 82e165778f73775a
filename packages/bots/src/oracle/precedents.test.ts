import { RULE_SETS } from '@throwdown/rules';
import { describe, expect, it } from 'vitest';
import { Circle } from '../circle.ts';
import { Grid } from './grid.ts';
import { Precedents } from './precedents.ts';
import { roundAfter } from './round.ts';

const circle = new Circle(RULE_SETS.classic);

/** The tallies of their moves: all precedents of lengths 1 and 2, the latest of each, and the closest. */
function talliesAfter(moves, sees, from) {
  const precedents = new Precedents({ sees, from, lengths: [1, 2] }, circle);
  const tallies = { own: new Grid(5, 3), theirs: new Grid(5, 3) };
  let round;
  for (const letter of moves) {
    round = roundAfter(round, 0, 'rps'.indexOf(letter), circle);
    precedents.record(round, tallies, 0);
  }
  return [0, 1, 2, 3, 4].map((row) =>
    circle.places.map((move) => Number(tallies.theirs.get(row, move).toFixed(2))),
  );
}

describe('precedents', () => {
  it('tally what followed the last one and two moves', () => {
    // Paper was followed by scissors, rock and rock. Only the first of those came after rock.
    expect(talliesAfter('rpsprsprrp', ({ theirs }) => theirs, 'fixed')).toEqual([
      [2, 0, 1],
      [0, 0, 1],
      [1.7, 0, 0.49],
      [0, 0, 1],
      [0, 0, 1],
    ]);
  });

  it('carry a habit of steps over to other moves', () => {
    // A step up was followed by a repeat, from paper. Now it has reached scissors.
    expect(talliesAfter('rpps', ({ theirStep }) => theirStep, 'theirs')[0]).toEqual([0, 0, 1]);
  });

  it('are counted up to 400, or half as many at twice the length', () => {
    const [ofOne, ofTwo] = talliesAfter('r'.repeat(500), ({ theirs }) => theirs, 'fixed');
    expect([ofOne, ofTwo]).toEqual([
      [400, 0, 0],
      [200, 0, 0],
    ]);
  });

  it('are forgotten after 1,000 rounds', () => {
    const afterPaper = (gap) => talliesAfter(`ps${'r'.repeat(gap)}p`, ({ theirs }) => theirs, 'fixed')[0];
    expect(afterPaper(998)).toEqual([0, 0, 1]);
    expect(afterPaper(999)).toEqual([0, 0, 0]);
  });
});
