import {
  isRetryable,
  PROTOCOL,
  refuse,
  type Answer,
  type Commands,
  type Presence,
  type Reacted,
  type Reaction,
  type Refusal,
  type View,
  type You,
} from '@throwdown/protocol';
import type { Move } from '@throwdown/rules';
import { extend, hasGap, historyAt } from './history.ts';
import { fetchTranscript } from './http.ts';
import { Line } from './line.ts';
import type { RoomAddress } from './link.ts';
import { laterLock, NO_FACTS, stateOf, type Facts, type RoomState } from './state.ts';

/** Follows one room, as the seat that `key` holds or as a spectator, until it is closed. */
export function followRoom(address: RoomAddress & { key?: string }): RoomClient {
  return new RoomClient(address);
}

/**
 * It reconnects by itself. A command is sent again until the server has stored or refused it, in the order
 * in which the commands were given, and always names the match and round that it was meant for.
 */
export class RoomClient {
  readonly #address: RoomAddress;
  readonly #line: Line;
  readonly #listeners = new Set<(state: RoomState) => void>();
  #facts = NO_FACTS;
  #state = stateOf(NO_FACTS);
  /** False from a connection's start until its first view. */
  #greeted = false;
  /** A connection's first `you`, held until its view: beside an older view, it could reopen a finished round. */
  #greeting: Partial<Facts> = {};
  #filling = false;
  #commands: Promise<unknown> = Promise.resolve();

  constructor({ server, room, key }: RoomAddress & { key?: string }) {
    this.#address = { server, room };
    this.#line = new Line(server, '/', { protocol: PROTOCOL, room, key }, (refusal) => this.#lose(refusal));
    this.#line.socket
      .on('you', (you: You) => this.#receiveYou(you))
      .on('view', (view: View) => this.#receiveView(view))
      .on('presence', (presence: Presence) => this.#learn({ presence }))
      .on('service', ({ available }: { available: boolean }) => {
        this.#learn({ connection: available ? 'online' : 'unavailable', refusal: null });
      });
  }

  /** A new object after each change. */
  get state(): RoomState {
    return this.#state;
  }

  /** Calls `listener` now and after each change, until the returned function is called. */
  subscribe(listener: (state: RoomState) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#state);
    return () => this.#listeners.delete(listener);
  }

  /** Waits for a state that passes `test`. Rejects if `test` throws, or the connection is refused or closed first. */
  until(test: (state: RoomState) => unknown): Promise<RoomState> {
    return new Promise((resolve, reject: (reason: Error) => void) => {
      const listener = (state: RoomState): void => {
        try {
          if (test(state)) resolve(state);
          else if (this.#line.closed) throw new Error(this.#endedRefusal().message);
          else return;
        } catch (error) {
          reject(error as Error);
        }
        this.#listeners.delete(listener);
      };
      this.subscribe(listener);
    });
  }

  onReaction(listener: (reacted: Reacted) => void): () => void {
    this.#line.socket.on('reaction', listener);
    return () => this.#line.socket.off('reaction', listener);
  }

  /** Takes the free seat. */
  sit(name: string): Promise<Answer> {
    return this.#inView(() => this.#send('sit', { name }));
  }

  /** Locks a move in the round that is open now, and in no other. */
  move(move: Move): Promise<Answer> {
    return this.#inView(async ({ match, phase }) => {
      if (phase.kind !== 'playing') return refuse('stale', 'No round is open.');
      const lock = { match, round: phase.round, move };
      if (this.#state.canMove) this.#learn({ sent: lock });
      const answer = await this.#send('move', lock);
      const { sent, stored } = this.#facts;
      this.#learn({
        sent: sent === lock ? null : sent,
        stored: answer.ok ? laterLock(stored, lock) : stored,
      });
      return answer;
    });
  }

  /** Ends an open match as it stands, resigns any other, and closes a room that is still waiting. */
  quit(): Promise<Answer> {
    return this.#inView(({ match }) => this.#send('quit', { match }));
  }

  /** Wins a match whose other player has walked away. */
  claim(): Promise<Answer> {
    return this.#inView(({ match }) => this.#send('claim', { match }));
  }

  /** Offers a rematch, or withdraws the offer. */
  rematch(want = true): Promise<Answer> {
    return this.#inView(({ match }) => this.#send('rematch', { match, want }));
  }

  /** After a match, offers everybody here to follow to another room. */
  propose(room: string): Promise<Answer> {
    return this.#inView(({ match }) => this.#send('propose', { match, room }));
  }

  /** Sent once only: a late reaction would be about the wrong moment. */
  async react(reaction: Reaction): Promise<Answer> {
    return (await this.#line.ask('react', { reaction })) ?? refuse('unavailable', 'You are offline.');
  }

  close(): void {
    if (this.#line.closed) return;
    this.#line.close();
    this.#greeted = false;
    this.#learn({ connection: 'closed' });
  }

  /** Gives a command for the view that there is now, or else for the first one. */
  async #inView(give: (view: View) => Promise<Answer>): Promise<Answer> {
    const view = this.#facts.view ?? (await this.until(({ view }) => view).catch(() => null))?.view;
    return view ? give(view) : this.#endedRefusal();
  }

  #send<Kind extends keyof Commands>(kind: Kind, command: Commands[Kind]): Promise<Answer> {
    const answer = this.#commands.then(() => this.#deliver(kind, command));
    this.#commands = answer.catch(() => undefined);
    return answer;
  }

  async #deliver(kind: string, command: object): Promise<Answer> {
    while (await this.until(() => this.#greeted).catch(() => false)) {
      const answer = await this.#line.ask(kind, command);
      if (answer !== null && (answer.ok || !isRetryable(answer))) {
        if (answer.ok && this.#facts.connection === 'unavailable')
          this.#learn({ connection: 'online', refusal: null });
        return answer;
      }
      if (answer?.code === 'unavailable') this.#learn({ connection: 'unavailable', refusal: answer });
      await this.#line.pause();
    }
    return this.#endedRefusal();
  }

  #receiveYou({ seat, locked }: You): void {
    const { seat: known, stored } = this.#facts;
    if (this.#greeted) this.#learn({ seat: seat ?? known, stored: laterLock(stored, locked) });
    else this.#greeting = { seat, stored: locked };
  }

  #receiveView(view: View): void {
    const { view: before, rounds } = this.#facts;
    // The first view of a connection is believed whatever its version, since a power cut can turn versions back.
    if (this.#greeted && before !== null && view.version < before.version) return;
    const greeting = this.#greeted ? {} : this.#greeting;
    this.#greeted = true;
    this.#learn({
      ...greeting,
      connection: 'online',
      refusal: null,
      view,
      viewAt: performance.now(),
      rounds: historyAt(view, before, rounds),
    });
    void this.#fillGaps();
  }

  async #fillGaps(): Promise<void> {
    if (this.#filling) return;
    this.#filling = true;
    while (this.#greeted && this.#facts.view && hasGap(this.#facts.view, this.#facts.rounds)) {
      const answer = await fetchTranscript(this.#address, this.#facts.view.match, {
        from: this.#facts.rounds.length + 1,
      });
      const { view, rounds } = this.#facts;
      const fetched = answer.ok && answer.transcript.match === view.match ? answer.transcript.rounds : [];
      // The transcript can be ahead of the view, and the history must not be.
      const filled = extend(
        rounds,
        fetched.filter(({ round }) => round <= (view.last?.round ?? 0)),
      );
      if (filled === rounds) await this.#line.pause();
      else this.#learn({ rounds: historyAt(view, view, filled) });
    }
    this.#filling = false;
  }

  #lose(refusal: Refusal | null): void {
    this.#greeted = false;
    if (refusal === null) this.#learn({ connection: 'offline', refusal });
    else this.#learn({ connection: isRetryable(refusal) ? 'unavailable' : 'refused', refusal });
  }

  #endedRefusal(): Refusal {
    return this.#facts.refusal ?? refuse('unavailable', 'The client has been closed.');
  }

  #learn(news: Partial<Facts>): void {
    this.#facts = { ...this.#facts, ...news };
    this.#state = stateOf(this.#facts);
    for (const listener of [...this.#listeners]) {
      try {
        listener(this.#state);
      } catch (error) {
        // Thrown apart, as an event listener's fault is, so that the client and its other listeners go on.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
