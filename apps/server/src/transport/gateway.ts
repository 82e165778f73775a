import type { Answer } from '@throwdown/protocol';
import type { Clock } from '../clock.ts';
import type { Heartbeat } from '../cluster/heartbeat.ts';
import type { Peers } from '../cluster/peers.ts';
import type { Engine } from '../engine/engine.ts';
import type { Limits } from '../limits.ts';
import { nextSlice } from '../slices.ts';
import type { Game } from '../store/games.ts';
import { topicOf } from '../store/store.ts';
import { Audience, type AudienceParts, type Member } from './audience.ts';
import type { Connection, Session, Sockets } from './connection.ts';

/** How many games are caught up in one slice. All at once, many would freeze the server, which is a disruption too. */
const SLICE = 25;

const OK: Answer = { ok: true };

/** Somebody who is connected to a game. */
export interface Follower<G extends Game> extends Member {
  audience: Audience<G>;
}

/** Parses one of a kind's commands, and carries it out. */
type Perform<G extends Game> = (
  follower: Follower<G>,
  name: unknown,
  argument: unknown,
) => Answer | Promise<Answer>;

/** What every kind's gateway is given. */
export interface GatewayServices {
  sockets: Sockets;
  peers: Peers;
  heartbeat: Heartbeat;
  limits: Limits;
  pacer: Clock;
}

interface Parts<G extends Game, C> extends Omit<AudienceParts<G>, 'timekeeper'> {
  engine: Engine<G, C>;
  heartbeat: Heartbeat;
  limits: Limits;
  perform: Perform<G>;
}

/** Connects clients to the games of one kind, and keeps them up to date whatever happens to the other servers. */
export class Gateway<G extends Game, C> {
  readonly #parts: Parts<G, C> & AudienceParts<G>;
  readonly #audiences = new Map<string, Audience<G>>();

  constructor(parts: Parts<G, C>) {
    const { engine, heartbeat } = parts;
    this.#parts = { ...parts, timekeeper: heartbeat };
    engine.on('current', (id, game) => {
      const audience = this.#audiences.get(id);
      if (audience && game === null) parts.limits.noteGone(id);
      audience?.update(game);
    });
    heartbeat.on('availability', (available) => {
      for (const audience of this.#audiences.values()) audience.relay('service', { available });
    });
    heartbeat.on('disruption', () => void this.#catchUp());
  }

  get hasFollowers(): boolean {
    return this.#audiences.size > 0;
  }

  audienceOf(id: string): Audience<G> | undefined {
    return this.#audiences.get(id);
  }

  /**
   * Whether any of `keys` is connected to a game. Of a game that only other servers follow, all that is known here is
   * that somebody is.
   */
  async isAttended(id: string, keys: readonly (string | null)[]): Promise<boolean> {
    const { engine, peers } = this.#parts;
    const counts = this.#audiences.get(id)?.count(keys).slice(0, -1) ?? [];
    return counts.some((count) => count > 0) || peers.follows(topicOf({ kind: engine.kind.name, id }));
  }

  /** Starts the session of a connection whose handshake has just read `game`. */
  open(connection: Connection, game: G, keyHash: string | null, features: readonly string[] = []): Session {
    const { heartbeat, limits, perform } = this.#parts;
    const { id } = game;
    const audience = this.#audiences.get(id) ?? new Audience(this.#parts, game);
    this.#audiences.set(id, audience);
    const follower = { connection, keyHash, readsPatches: features.includes('patches'), audience };
    audience.add(follower);
    if (!heartbeat.available) connection.send('service', { available: false });
    return {
      onCommand(name, argument, reply) {
        void limits
          .spend('command', connection.id)
          .then((refusal) => refusal ?? perform(follower, name, argument))
          // The engine answers with the whole game, secrets included.
          .then((answer) => reply(answer.ok ? OK : answer));
      },
      onClose: () => {
        audience.remove(follower);
        if (audience.size > 0) return;
        audience.close();
        this.#audiences.delete(id);
      },
    };
  }

  async #catchUp(): Promise<void> {
    for (const [index, id] of [...this.#audiences.keys()].entries()) {
      if (index > 0 && index % SLICE === 0) await nextSlice();
      void this.#audiences.get(id)?.catchUp();
    }
  }
}
