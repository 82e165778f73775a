import { expect, it } from 'vitest';
import { describeScore } from './wording.ts';

it('keeps a score apart from a name that ends in a number', () => {
  const tally = { score: [1, 0], ties: 2 };
  expect(describeScore(tally, ['Ada', 'Bo'])).toBe('Ada 1, Bo 0, 2 ties');
  expect(describeScore(tally, ['bot', 'bot 2'])).toBe('bot: 1, bot 2: 0, 2 ties');
});
