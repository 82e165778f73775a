import { MADE_UP_NAMES, madeUpName } from '@throwdown/protocol';
import { translateMadeUp } from '../language/made-up-names.ts';
import { describeNameProblem } from '../language/refusals.ts';
import { recall, remember } from './storage.ts';

/** The name in the name field. If it is left empty, a random suggestion is used. */
class OwnName {
  typed = $state('');
  readonly suggested = translateMadeUp(madeUpName(Math.floor(Math.random() * MADE_UP_NAMES)));
  readonly #chosen = $derived(this.typed.trim() || this.suggested);
  readonly problem = $derived(describeNameProblem(this.#chosen));

  constructor() {
    const kept = recall('name');
    if (typeof kept === 'string') this.typed = kept;
  }

  /** The name to play under, which is remembered for the next game. */
  use(): string {
    remember('name', this.#chosen);
    return this.#chosen;
  }
}

export const ownName = new OwnName();
