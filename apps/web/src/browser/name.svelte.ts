import { nameProblem } from '@throwdown/protocol';
import { recall, remember } from './storage.ts';

const MOODS = ['Bold', 'Sly', 'Lucky', 'Swift', 'Calm', 'Merry', 'Brave', 'Keen'];
const ANIMALS = ['Otter', 'Fox', 'Panda', 'Heron', 'Lynx', 'Koala', 'Moose', 'Wren'];

const anyOf = (words: string[]): string => words[Math.floor(Math.random() * words.length)] ?? '';

/** The name in the name field. If it is left empty, a random suggestion is used. */
class OwnName {
  typed = $state('');
  readonly suggested = `${anyOf(MOODS)} ${anyOf(ANIMALS)}`;
  readonly #chosen = $derived(this.typed.trim() || this.suggested);
  readonly problem = $derived(nameProblem(this.#chosen));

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
