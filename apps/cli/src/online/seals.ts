import type { Round, View } from '@throwdown/protocol';
import { commitmentTo } from '@throwdown/protocol/commitment';

/** `unseen`: the proof adds up, but the round was over before this terminal could see its commitment. */
export type SealCheck = 'kept' | 'unseen' | 'broken';

/** The bot's commitments in one match, as they were first shown: later ones could be made to fit. */
export class Seals {
  readonly #seen = new Map<number, string | null>();

  /** `room` comes from the link, since a server that could vary it could open one hash in two ways. */
  constructor(
    private readonly room: string,
    private readonly match: number,
  ) {}

  notice({ phase }: View): void {
    if (phase.kind === 'playing' && !this.#seen.has(phase.round))
      this.#seen.set(phase.round, phase.commitment);
  }

  check({ round, moves: [, move], proof }: Round): SealCheck {
    if (move === null || proof === null) return 'broken';
    const opened = commitmentTo({ room: this.room, match: this.match, round, move, salt: proof.salt });
    if (opened !== proof.commitment) return 'broken';
    if (!this.#seen.has(round)) return 'unseen';
    return this.#seen.get(round) === opened ? 'kept' : 'broken';
  }
}
