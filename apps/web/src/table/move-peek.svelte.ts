import type { Move } from '@throwdown/rules';
import { on } from 'svelte/events';

const HOLD_MS = 450;

/** Which move a player is looking at without picking it: the one that they hold, point at or have focused. */
export class MovePeek {
  move = $state<Move | null>(null);
  /** Whether the latest press lasted long enough to be a look, and so picks nothing. */
  wasHeld = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** Where picks are concealed, a pointer shows nothing until it is held, since a tap would show the pick. */
  listen(button: HTMLElement, move: Move, conceal: boolean): () => void {
    const show = (): Move => (this.move = move);
    const hide = (): null => (this.move = null);
    const release = (): void => {
      clearTimeout(this.#timer);
      if (conceal) hide();
    };
    const stops = [
      on(button, 'pointerenter', () => conceal || show()),
      on(button, 'pointerdown', ({ pointerType }) => {
        release();
        this.wasHeld = false;
        // A mouse can point without pressing.
        if (pointerType === 'mouse' && !conceal) return;
        this.#timer = setTimeout(() => {
          this.wasHeld = true;
          show();
        }, HOLD_MS);
      }),
      on(button, 'pointerup', release),
      on(button, 'pointerleave', ({ pointerType }) => {
        release();
        // After a finger has lifted, what it was covering stays to be read.
        if (pointerType === 'mouse') hide();
      }),
      on(button, 'contextmenu', (event) => event.preventDefault()),
      on(button, 'focus', () => button.matches(':focus-visible') && show()),
      on(button, 'blur', () => this.move === move && hide()),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
