import { ANONYMOUS } from './name.ts';

const MOODS = ['Bold', 'Sly', 'Lucky', 'Swift', 'Calm', 'Merry', 'Brave', 'Keen', 'Proud', 'Wise', 'Gentle'];
// prettier-ignore
const ANIMALS = ['Otter', 'Fox', 'Panda', 'Heron', 'Lynx', 'Koala', 'Moose', 'Wren', 'Tiger', 'Owl', 'Wolf', 'Seal', 'Hare'];

export const MADE_UP_WORDS = { moods: MOODS, animals: ANIMALS };

export const MADE_UP_NAMES: number = MOODS.length * ANIMALS.length;

/** Any `MADE_UP_NAMES` numbers in a row give different names, because the two lists' lengths share no factor. */
export function madeUpName(number: number): string {
  return `${MOODS[number % MOODS.length] ?? ''} ${ANIMALS[number % ANIMALS.length] ?? ''}`;
}

/** How one language says the names that the server gives. */
interface NameWords {
  anonymous: string;
  /** Each list is in the order of the English one, with "|" between its words. */
  moods: string;
  animals: string;
  join(mood: string, animal: string): string;
}

/** A made-up name or "Anonymous" in another language, with any number that follows it. Any other name stays as it is. */
export function translateMadeUp(name: string, words: NameWords): string {
  const [, first = '', second, number = ''] = /^(\w+)(?: (\w+))?( #\d+| \(\d\))?$/.exec(name) ?? [];
  if (second === undefined) return first === ANONYMOUS ? words.anonymous + number : name;
  const mood = words.moods.split('|')[MOODS.indexOf(first)];
  const animal = words.animals.split('|')[ANIMALS.indexOf(second)];
  return mood && animal ? words.join(mood, animal) + number : name;
}
