import type { RoomState } from '@throwdown/client';
import type { Check, Witness } from '@throwdown/client/witness';
import { recallInTab, rememberInTab } from '../browser/storage.ts';

/** What has come of checking a bot's moves against the seals that this page was shown. */
export class Seals {
  /** The newest round that was checked. */
  checked = $state.raw<Check | null>(null);
  /** The first round that failed. It stays, whatever comes after, and through a reload. */
  broken = $state.raw((recallInTab('broken') ?? null) as Check | null);
  /** Whether the code that checks could not be loaded. */
  unchecked = $state(false);
  #witness?: Promise<Witness>;

  /** Once a bot has been seen in the room, every state is checked, whatever it says of the players. */
  watch(room: string, state: RoomState): void {
    if (state.view?.players[1]?.bot) {
      // The warning is fetched with it, so that a server cannot hold that back once it has cheated.
      this.#witness ??= Promise.all([
        import('@throwdown/client/witness'),
        import('./BrokenSeal.svelte'),
      ]).then(([{ Witness }]) => new Witness(room));
    }
    this.#witness?.then(
      (witness) => {
        for (const check of witness.see(state)) {
          this.checked = check;
          if (!check.holds) rememberInTab('broken', (this.broken ??= check));
        }
      },
      () => (this.unchecked = true),
    );
  }
}
