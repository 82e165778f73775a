import type { Round } from '@throwdown/protocol';
import { commitmentTo, sealedText } from '@throwdown/protocol/commitment';
import type { RoomState } from './state.ts';

export interface Check {
  match: number;
  round: number;
  /** What was shown before the reveal. */
  seal: string | null;
  /** The revealed move with its salt, and their hash. Null if the server withheld either. */
  opened: { text: string; hash: string } | null;
  holds: boolean;
}

interface Seen {
  seal: string | null;
  /** Whether the server may know the player's move. */
  moved: boolean;
  /** The round as it was last revealed. */
  revealed?: string;
}

/** Remembers the seals that a client was shown, and checks each revealed round against its seal. */
export class Witness {
  readonly #room: string;
  /** By "match:round". None is forgotten, or a server could show another round and then seal this one again. */
  readonly #seen = new Map<string, Seen>();
  /** The numbers of the rounds whose seals have not been opened yet. */
  readonly #sealed = new Set<number>();

  /** `room` comes from the link, since a server that could vary it could open one hash in two ways. */
  constructor(room: string) {
    this.#room = room;
  }

  /** Checks each round that this state reveals for the first time, or reveals differently from before. */
  see({ view, rounds, canMove, sending, locked }: RoomState): Check[] {
    if (view === null) return [];
    const { match, last, phase } = view;
    const revealed = [...[...this.#sealed].map((round) => rounds[round - 1]), last];
    const checks = revealed.flatMap((round) => (round ? this.#check(match, round) : []));

    if (phase.kind === 'playing') {
      let seen = this.#seen.get(`${match}:${phase.round}`);
      // A server that lost power may choose again, which is fair only while it cannot know the player's next move.
      if (seen === undefined || (canMove && (!seen.moved || seen.revealed !== undefined))) {
        seen = { seal: phase.commitment, moved: false };
        this.#seen.set(`${match}:${phase.round}`, seen);
        this.#sealed.add(phase.round);
      }
      seen.moved ||= (sending ?? locked) !== null;
    }
    return checks;
  }

  /** The copy of the commitment in `proof` is not used: a server that cheats would rewrite it. */
  #check(match: number, { round, moves, proof }: Round): Check[] {
    const seen = this.#seen.get(`${match}:${round}`);
    const revealed = JSON.stringify([moves, proof]);
    if (seen === undefined || seen.revealed === revealed) return [];
    seen.revealed = revealed;
    this.#sealed.delete(round);
    const [move, { seal }] = [moves[1], seen];
    const sealed = move !== null &&
      proof !== null && { room: this.#room, match, round, move, salt: proof.salt };
    const opened = sealed ? { text: sealedText(sealed), hash: commitmentTo(sealed) } : null;
    return [{ match, round, seal, opened, holds: opened?.hash === seal }];
  }
}
