import type { RoomClient, RoomState } from '@throwdown/client';
import { printable, type Answer, type View } from '@throwdown/protocol';
import { roundsPlayed } from '@throwdown/rules';
import { paint } from '../colour.ts';
import { insist } from '../terminal/ask.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { questionFor, type Wish } from './questions.ts';
import { hasEnded, turnOf } from './turn.ts';

/** How often a countdown is looked at. */
const TICK_MS = 250;

/** Plays a seat until its player leaves, or the room can go no further. */
export async function takeTurns(terminal: Terminal, client: RoomClient): Promise<void> {
  while (client.state.view !== null && turnOf(client.state) !== 'gone') {
    const wish = await nextWish(terminal, client, client.state.view);
    if (wish === 'moved-on') continue;
    if (wish === null || wish === 'leave') return;
    if (client.state.connection !== 'online')
      terminal.say('That will be sent as soon as the server is back.');
    const answer = await carryOut(wish, client);
    if (terminal.interrupted.aborted || (answer.ok && wish === 'quit')) return;
    if (!answer.ok) terminal.say(paint('yellow', printable(answer.message)));
  }
}

/** Asks what suits the room as it stands, and withdraws the question when the room moves on. */
async function nextWish(
  terminal: Terminal,
  client: RoomClient,
  view: View,
): Promise<Wish | 'moved-on' | null> {
  const turn = turnOf(client.state);
  const hasMovedOn = (state: RoomState): boolean =>
    turnOf(state) !== turn ||
    state.view?.match !== view.match ||
    roundsPlayed(state.view) !== roundsPlayed(view);
  const question = questionFor(turn, view, client.state);
  if (question === null) {
    await client.until(hasMovedOn);
    return 'moved-on';
  }

  const movedOn = new AbortController();
  const refresh = (): void => {
    const { state } = client;
    if (hasMovedOn(state)) movedOn.abort();
    else terminal.reword(questionFor(turn, state.view ?? view, state)?.prompt ?? '');
  };
  const unsubscribe = client.subscribe(refresh);
  const ticks = setInterval(refresh, TICK_MS);
  try {
    const wish = await insist(terminal, { ...question, signal: movedOn.signal }, question.read);
    return wish ?? (movedOn.signal.aborted ? 'moved-on' : null);
  } finally {
    clearInterval(ticks);
    unsubscribe();
  }
}

async function carryOut(wish: Exclude<Wish, 'leave'>, client: RoomClient): Promise<Answer> {
  if (wish !== 'quit' && wish !== 'claim' && wish !== 'rematch') return client.move(wish);
  const match = client.state.view?.match;
  const answer = await client[wish]();
  const shows = (state: RoomState): boolean =>
    turnOf(state) === 'gone' ||
    state.view?.match !== match ||
    (wish === 'rematch' ? turnOf(state) === 'await-rematch' : hasEnded(state));
  // A repeated command can be acknowledged before another server's view arrives, and the old view would ask again.
  if (answer.ok) await client.until(shows);
  return answer;
}
