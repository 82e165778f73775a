import type { RoomState } from '@throwdown/client';
import type { Round, View } from '@throwdown/protocol';
import type { Check } from './check.ts';

interface Seal {
  match: number;
  round: number;
  commitment: string | null;
}

/** Checks each of a bot's moves against the commitment that this page was shown before the reveal. */
export class Seals {
  /** The newest round that was checked. */
  checked = $state.raw<Check | null>(null);
  /** The first round that failed. It stays, whatever comes after. */
  broken = $state.raw<Check | null>(null);
  /** Whether the code that checks could not be loaded. */
  unchecked = $state(false);
  #seal: Seal | null = null;
  #moved = false;

  witness({ view, canMove, sending, locked }: RoomState): void {
    if (!view?.players[1]?.bot) return;
    const { match, last, phase } = view;
    const seal = this.#seal;
    if (seal?.match === match && seal.round === last?.round) {
      this.#seal = null;
      void this.#check(view, last, seal.commitment);
    }
    if (phase.kind !== 'playing') return;
    const isNew = this.#seal?.match !== match || this.#seal.round !== phase.round;
    this.#moved = (this.#moved && !isNew) || (sending ?? locked) !== null;
    // A server that lost power may choose again, which is fair only while it cannot know the player's move.
    if (isNew || (canMove && !this.#moved))
      this.#seal = { match, round: phase.round, commitment: phase.commitment };
  }

  async #check(view: View, round: Round, commitment: string | null): Promise<void> {
    const module = await import('./check.ts').catch(() => null);
    this.unchecked = module === null;
    this.checked = module?.checkSeal(view, round, commitment) ?? null;
    if (this.checked?.holds === false) this.broken ??= this.checked;
  }
}
