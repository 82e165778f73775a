import { MADE_UP_NAMES, madeUpName } from '@throwdown/protocol';
import { translateMadeUp } from '../language/made-up-names.ts';
import { describeNameProblem } from '../language/names.ts';
import { recall, remember } from './storage.ts';

/** The name in the name field. If it is left empty, a random suggestion is used. */
class OwnName {
  typed = $state('');
  /** A party takes the suggestion in English, and shows it to each reader in their own language. */
  readonly untranslated = madeUpName(Math.floor(Math.random() * MADE_UP_NAMES));
  readonly suggested = translateMadeUp(this.untranslated);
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
