import { Readable } from 'node:stream';
import { RULE_SETS } from '@throwdown/rules';
import { expect, it } from 'vitest';
import { arenaMoves } from './arena.ts';

/** Opens with rock, and then copies the opponent. */
function copycat() {
  let last = 'rock';
  return { choose: () => last, observe: (_own, theirs) => (last = theirs) };
}

const movesFor = (...lines) => Readable.from(arenaMoves(lines, RULE_SETS.classic, copycat)).toArray();

it('passes finished rounds to the bot, until a new opponent comes', async () => {
  const moves = await movesFor('choose', ' OBSERVE  Scissors\tpaper ', '', 'choose', 'new', 'choose');
  expect(moves).toEqual(['rock', 'paper', 'rock']);
});

it.each([
  'chose',
  'choose rock',
  'new game',
  'observe rock',
  'observe rock spock',
  'observe r p',
  'observe rock rock rock',
])('names the line %j', async (line) => {
  await expect(movesFor('new', line)).rejects.toThrow(`Line 2 is not understood: "${line}".`);
});
