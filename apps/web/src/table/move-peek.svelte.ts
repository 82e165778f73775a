import type { Move } from '@throwdown/rules';
import type { HTMLButtonAttributes } from 'svelte/elements';

const HOLD_MS = 450;

/** Which move a player is looking at without picking it: the one that they hold, point at or have focused. */
export class MovePeek {
  move = $state<Move | null>(null);
  /** Whether the latest press lasted long enough to be a look, and so picks nothing. */
  wasHeld = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** Where picks are concealed, a pointer shows nothing until it is held, since a tap would show the pick. */
  listenersFor(move: Move, conceal: boolean): HTMLButtonAttributes {
    const show = (): Move => (this.move = move);
    const hide = (): null => (this.move = null);
    const release = (): void => {
      clearTimeout(this.#timer);
      if (conceal) hide();
    };
    return {
      onpointerenter: () => conceal || show(),
      onpointerdown: ({ pointerType }): void => {
        release();
        this.wasHeld = false;
        // A mouse can point without pressing.
        if (pointerType === 'mouse' && !conceal) return;
        this.#timer = setTimeout(() => {
          this.wasHeld = true;
          show();
        }, HOLD_MS);
      },
      onpointerup: release,
      onpointerleave: ({ pointerType }): void => {
        release();
        // After a finger has lifted, what it was covering stays to be read.
        if (pointerType === 'mouse') hide();
      },
      oncontextmenu: (event) => event.preventDefault(),
      onfocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && show(),
      onblur: () => this.move === move && hide(),
    };
  }
}
