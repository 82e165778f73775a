import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { INCIDENTS, readFrame } from './conversation.ts';

/** Only a backstop, so that a message that never comes is named. */
const PATIENCE_MS = 20_000;

/** The server may send these again at any time, so a repeat is no news. */
const REPEATABLE = ['you', 'view', 'presence', 'service'];

/** How a one-round match ends for a person who throws rock, by the bot's move. */
const AGAINST_ROCK = {
  rock: { moves: ['rock', 'rock'], winner: null, reason: null, score: [0, 0], ties: 1 },
  paper: { moves: ['rock', 'paper'], winner: 1, reason: 'paper wraps rock', score: [0, 1], ties: 0 },
  scissors: {
    moves: ['rock', 'scissors'],
    winner: 0,
    reason: 'rock blunts scissors',
    score: [1, 0],
    ties: 0,
  },
};

/** Says to `server` all that the recorded clients said, and expects to be told all that they were told. */
export async function replay(entries, server) {
  const clients = new Map();
  /** The id that today's server gave to each recorded room. */
  const rooms = new Map();
  const withTodaysRooms = (text) => [...rooms].reduce((each, ids) => each.replaceAll(...ids), text);

  function compare(actual, recorded, where) {
    if (recorded?.id && !rooms.has(recorded.id)) {
      expect(actual.id, where).toMatch(/^[2-9a-hjkmnp-z]{10}$/);
      rooms.set(recorded.id, actual.id);
    }
    const wanted = JSON.parse(withTodaysRooms(JSON.stringify(recorded)), allowances(recorded, actual));
    expect({ told: actual }, where).toMatchObject({ told: wanted });
  }

  for (const [index, entry] of entries.entries()) {
    const where = `line ${index + 1}`;
    if (entry.happens) await INCIDENTS[entry.happens](server, entry.ms);
    else if (entry.open) clients.set(entry.open, await openClient(server.url + entry.path));
    else if (entry.close) clients.get(entry.close).socket.close();
    else if (entry.from) clients.get(entry.from).socket.send(withTodaysRooms(entry.frame));
    else if (entry.to) {
      const recorded = readFrame(entry.frame);
      const actual = await clients.get(entry.to).counterpartOf(recorded, where);
      if (actual !== null) compare(actual.value, recorded.value, where);
    } else if (entry.request) {
      const [method, path] = withTodaysRooms(entry.request).split(' ');
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(server.url + path, { method, headers, body: entry.body });
      const type = reply.headers.get('content-type').split(';')[0];
      expect([reply.status, type], where).toEqual([entry.status, entry.type]);
      if (entry.answer) compare(await reply.json(), entry.answer, where);
    }
  }
}

/** A reviver for what may differ from the recording: a refusal's wording, and whatever is random. */
function allowances(recorded, actual) {
  const botRound = recorded?.players?.[1]?.bot && (actual.last ?? actual.rounds?.[0]);
  const outcome = botRound ? AGAINST_ROCK[botRound.moves[1]] : {};
  return (key, value) => {
    if (value === null && !Object.hasOwn(outcome, key)) return null;
    if (key === 'message' || key === 'sid') return expect.stringMatching(/\S/);
    if (key === 'commitment') return expect.stringMatching(/^[\da-f]{64}$/);
    if (key === 'proof' && botRound) {
      const sealed = `${actual.id ?? actual.room}:1:1:${botRound.moves[1]}:${botRound.proof?.salt}`;
      const commitment = createHash('sha256').update(sealed).digest('hex');
      return { commitment, salt: expect.stringMatching(/^[\da-f]{32}$/) };
    }
    return Object.hasOwn(outcome, key) ? outcome[key] : value;
  };
}

async function openClient(url) {
  const socket = new WebSocket(url.replace('http', 'ws'));
  onTestFinished(() => socket.terminate());
  const news = new EventEmitter();
  const unread = [];
  const [isNewToday, isNewInRecording] = [repeatFilter(), repeatFilter()];
  socket.on('message', (data) => {
    if (String(data) === '2') socket.send('3');
    const message = readFrame(String(data));
    if (message?.name === 'check') socket.send(`43${message.namespace}${message.id}[]`);
    if (message !== null && isNewToday(message)) unread.push(message);
    news.emit('news');
  });
  await once(news, 'news');

  return {
    socket,
    /** Waits for the message that stands for a recorded one. Null if that one was only a repeat. */
    async counterpartOf(recorded, where) {
      if (!isNewInRecording(recorded)) return null;
      const signal = AbortSignal.timeout(PATIENCE_MS);
      while (!unread.some(({ name }) => name === recorded.name)) {
        await once(news, 'news', { signal }).catch(() => expect.fail(`${where}: no ${recorded.name} came`));
      }
      const index = unread.findIndex(({ name }) => name === recorded.name);
      // The client counts on getting `you` before the first view, and a command's view before its answer.
      if (recorded.name === 'you' || recorded.name === 'view') {
        const overtaker = recorded.name === 'view' ? 'answer' : recorded.value.locked === null && 'view';
        expect(
          unread.slice(0, index).map(({ name }) => name),
          where,
        ).not.toContain(overtaker);
      }
      return unread.splice(index, 1)[0];
    },
  };
}

function repeatFilter() {
  const latest = new Map();
  return ({ name, value }) => {
    const isRepeat = REPEATABLE.includes(name) && isDeepStrictEqual(latest.get(name), value);
    latest.set(name, value);
    return !isRepeat;
  };
}
