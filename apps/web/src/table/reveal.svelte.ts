import type { View } from '@throwdown/protocol';
import { announcements } from '../browser/announcements.svelte.ts';
import { play } from '../browser/sound.ts';
import { commentOn, revealedRound } from './commentary.ts';
import type { Cast } from './words.ts';

/** Three beats. Arm.svelte and Caption.svelte keep the same time. */
export const PUMP_MS = 720;
/** Long enough to see the result, so that a tap that was already on its way is not played. */
const GLANCE_MS = 280;

/** Holds each finished round back while the hands pump, so that nothing on the page gives it away early. */
export class Reveal {
  /** The view to draw. */
  view: View;
  step = $state<'pumping' | 'opening' | 'done'>('done');
  #latest: View;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #castOf: (view: View) => Cast;

  constructor(view: View, castOf: (view: View) => Cast) {
    this.view = $state.raw(view);
    this.#latest = view;
    this.#castOf = castOf;
  }

  get cast(): Cast {
    return this.#castOf(this.view);
  }

  follow(view: View): void {
    const isNewRound = revealedRound(this.#latest, view) !== null;
    // Players who are faster than the hands never leave a spectator behind.
    const isOvertaken = this.step === 'pumping' && (isNewRound || view.match !== this.#latest.match);
    if (isOvertaken) this.#open();
    this.#latest = view;
    if (!isNewRound) {
      if (this.step !== 'pumping') this.#show();
    } else if (isOvertaken || document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches) {
      this.#open();
    } else {
      this.step = 'pumping';
      play('pump');
      this.#after(PUMP_MS, () => this.#open());
    }
  }

  /** Opens the hands now. */
  skip(): void {
    if (this.step === 'pumping') this.#open();
  }

  #open(): void {
    this.step = 'opening';
    this.#show();
    this.#after(GLANCE_MS, () => (this.step = 'done'));
  }

  #show(): void {
    const remarks = commentOn(this.view, this.#latest, this.#castOf(this.#latest));
    this.view = this.#latest;
    for (const { text } of remarks) announcements.say(text);
    const last = remarks.at(-1);
    if (last) play(last.cue);
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
