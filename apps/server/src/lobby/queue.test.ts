import { expect, it } from 'vitest';
import { pairUp, QUEUE } from './queue.ts';

const seeker = (name, more = {}) => ({
  keyHash: name,
  name,
  rules: 'classic',
  browser: name,
  server: 'here',
  since: 0,
  seenAt: 500,
  ...more,
});
const step = (own, queue = QUEUE.blank, now = 1000) => pairUp(queue, 'here', own, now, () => 'room');
const pairs = ({ pairings }) => pairings.map(({ seekers }) => seekers.map(({ name }) => name).join('+'));

it('pairs those who have waited longest', () => {
  const queue = step([seeker('cy', { since: 3 }), seeker('ada', { since: 1 }), seeker('bo', { since: 2 })]);
  expect([pairs(queue), queue.waiting.map(({ name }) => name)]).toEqual([['ada+bo'], ['cy']]);
});

it.each([
  ['wants other rules', { rules: 'lizard-spock' }],
  ['is in the same browser', { browser: 'bo' }],
  ['has the same key', { keyHash: 'bo' }],
  ['has not answered since the newcomer arrived', { seenAt: 99 }],
])('does not pair somebody who %s', (_, more) => {
  expect(pairs(step([seeker('ada', more), seeker('bo', { since: 100 })]))).toEqual([]);
});

it("pairs with another server's seeker, but not with one of its own who has left", () => {
  const queueOf = (server) => ({ waiting: [seeker('ada', { server })], pairings: [] });
  expect(pairs(step([seeker('bo')], queueOf('there')))).toEqual(['ada+bo']);
  expect(pairs(step([seeker('bo')], queueOf('here')))).toEqual([]);
});

it("forgets a dead server's seekers", () => {
  expect(step([], { waiting: [seeker('ada', { server: 'there' })], pairings: [] }, 3000).waiting).toEqual([]);
});

it('pairs nobody twice', () => {
  const own = [seeker('ada'), seeker('bo'), seeker('cy')];
  expect(pairs(step(own, step(own)))).toEqual(['ada+bo']);
});
