import { setTimeout as pause } from 'node:timers/promises';
import { createRoom, followRoom, newKey } from '@throwdown/client';
import { isRetryable } from '@throwdown/protocol';

const format = { kind: 'rounds', rounds: 30 };

export const KINDS = {
  people: { format },
  bot: { format, opponent: 'adaptive' },
  // The guest lets the clock run out in one round.
  clock: { format, moveSeconds: 3 },
};

const ROUND_SAT_OUT = 10;

/** Asks until the answer is not one that passes. */
export async function insist(ask) {
  for (;;) {
    const answer = await ask();
    if (answer.ok) return answer;
    if (!isRetryable(answer)) throw new Error(answer.message);
    await pause(100);
  }
}

/** One match, played as fast as it goes by a host, a guest or a bot, and a spectator, each on any of `servers`. */
export class Match {
  room = null;
  moves = [];
  ends = [];
  #clients = [];

  constructor(kind, servers, dice) {
    Object.assign(this, { kind, servers, dice });
  }

  async play() {
    const key = newKey();
    const create = () =>
      createRoom(this.dice.pick(this.servers).url, { name: 'Ada', key, ...KINDS[this.kind] });
    this.room = (await insist(create)).id;
    const keys = this.kind === 'bot' ? [key] : [key, newKey()];
    const spectator = this.#follow(this.dice.pick(this.servers));
    await Promise.all(keys.map((each, seat) => this.#playSeat(seat, each)));
    await spectator.until(hasEnded);
    this.ends = this.#clients.map(({ state }) => state);
    this.close();
  }

  close() {
    for (const client of this.#clients.splice(0)) client.close();
  }

  #follow(server, key) {
    const client = followRoom({ server: server.url, room: this.room, key });
    this.#clients.push(client);
    return client;
  }

  async #playSeat(seat, key) {
    const server = this.dice.pick(this.servers);
    const client = this.#follow(server, key);
    if (seat === 1) await insist(() => client.sit('Bo'));
    const sitsOut = this.kind === 'clock' && seat === 1 ? ROUND_SAT_OUT : null;
    // A refusal can come before the view that explains it.
    let refused = null;
    const isTurn = ({ canMove, view }) => canMove && ![sitsOut, refused].includes(view.phase.round);
    for (;;) {
      await client.until((state) => isTurn(state) || hasEnded(state));
      if (hasEnded(client.state)) return;
      if (!isTurn(client.state)) continue;
      const move = this.dice.pick(['rock', 'paper', 'scissors']);
      const sent = { seat, round: client.state.view.phase.round, move, acknowledged: false };
      this.moves.push(sent);
      server.unanswered++;
      sent.acknowledged = (await client.move(move)).ok;
      server.unanswered--;
      if (sent.acknowledged) server.acknowledged++;
      else refused = sent.round;
      // A pause of the player's own must not be what runs a clock out.
      await server.think(this.kind === 'clock' ? 500 : undefined);
    }
  }
}

function hasEnded({ view, rounds }) {
  return view?.phase.kind === 'over' && rounds.length === view.last.round;
}
