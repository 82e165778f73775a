import type { RoomState } from '@throwdown/client';
import { Witness, type Check } from '@throwdown/client/witness';
import { recallInTab, rememberInTab } from '../browser/storage.ts';

/** The results of checking a bot's moves against the seals that this page was shown. */
export class Seals {
  /** The newest round that was checked. */
  checked = $state.raw<Check | null>(null);
  /** The first round that failed. It stays, whatever comes after, and through a reload. */
  broken = $state.raw((recallInTab('broken') ?? null) as Check | null);
  #witness?: Witness;

  /** Once a bot has been seen in the room, every state is checked, even one that no longer shows a bot. */
  watch(room: string, state: RoomState): void {
    if (state.view?.players[1]?.bot) this.#witness ??= new Witness(room);
    for (const check of this.#witness?.see(state) ?? []) {
      this.checked = check;
      if (!check.holds) rememberInTab('broken', (this.broken ??= check));
    }
  }
}
