import { RULE_SETS } from '@throwdown/rules';
import { describe, expect, it } from 'vitest';
import { Circle } from '../circle.ts';
import { Selector } from './selector.ts';

const [ROCK, PAPER, SCISSORS] = [0, 1, 2];
const sureOf = (move) => Float64Array.from([0, 1, 2], (place) => Number(place === move));
const favourite = (odds) => odds.indexOf(Math.max(...odds));

/** Plays `rounds` rounds on fixed forecasts, against an opponent who sees each plan. Returns the next odds. */
function oddsAfter(
  rounds,
  forecasts,
  opponent,
  selector = new Selector(new Circle(RULE_SETS.classic), forecasts.length),
) {
  for (let round = 0; round < rounds; round++) {
    selector.plan(forecasts);
    selector.learn(opponent(selector));
  }
  selector.plan(forecasts);
  return [...selector.odds];
}

describe('the selector', () => {
  it('starts by answering the first forecast', () => {
    expect(oddsAfter(0, [sureOf(ROCK), sureOf(PAPER)])[PAPER]).toBeGreaterThan(0.99);
  });

  it('shares its odds between moves that are nearly as good', () => {
    // Paper earns 0.17 against this forecast, scissors 0.16 and rock −0.33.
    const odds = oddsAfter(0, [Float64Array.of(0.337, 0.496, 0.167)]);
    expect(odds[PAPER]).toBeGreaterThan(0.5);
    expect(odds[SCISSORS]).toBeGreaterThan(0.3);
    expect(odds[ROCK]).toBeLessThan(0.001);
  });

  it('moves to a forecast that proves better', () => {
    expect(oddsAfter(30, [sureOf(ROCK), sureOf(PAPER)], () => PAPER)[SCISSORS]).toBeGreaterThan(0.99);
  });

  it('turns a forecast that is always off by the same steps', () => {
    expect(oddsAfter(40, [sureOf(ROCK)], () => SCISSORS)[ROCK]).toBeGreaterThan(0.99);
  });

  it('plays at random against an opponent who reads it, and resumes once they stop', () => {
    const selector = new Selector(new Circle(RULE_SETS.classic), 1);
    const reader = ({ blend }) => (favourite(blend) + 1) % 3;
    expect(oddsAfter(40, [sureOf(ROCK)], reader, selector)).toEqual([1 / 3, 1 / 3, 1 / 3]);
    expect(oddsAfter(60, [sureOf(ROCK)], () => ROCK, selector)[PAPER]).toBeGreaterThan(0.99);
  });
});
