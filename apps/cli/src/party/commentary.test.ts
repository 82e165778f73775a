import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { describeWait, PartyCommentary } from './commentary.ts';

const summary = { phase: 'gathering', entrants: 0, last: null };
const you = { lastBout: null, place: null, following: null, gone: null };

it('says each time that the server is lost, and that it is back', () => {
  const commentary = new PartyCommentary({ server: 'http://localhost', party: 'k7m2xq9dfa' });
  const said = ['online', 'offline', 'offline', 'online', 'offline', 'online'].map((connection) =>
    stripVTControlCharacters(commentary.on({ summary, you, connection }).join()),
  );
  const [lost, back] = ['The server is out of reach. Reconnecting…', 'Connected again.'];
  expect(said).toEqual(['', lost, '', back, lost, back]);
});

it('counts the entrant in before the summary does', () => {
  expect(describeWait({ summary })).toContain('(1 in)');
});
