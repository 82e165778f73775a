const MOODS = ['Bold', 'Sly', 'Lucky', 'Swift', 'Calm', 'Merry', 'Brave', 'Keen', 'Proud', 'Wise', 'Gentle'];
// prettier-ignore
const ANIMALS = ['Otter', 'Fox', 'Panda', 'Heron', 'Lynx', 'Koala', 'Moose', 'Wren', 'Tiger', 'Owl', 'Wolf', 'Seal', 'Hare'];

export const MADE_UP_WORDS = { moods: MOODS, animals: ANIMALS };

export const MADE_UP_NAMES: number = MOODS.length * ANIMALS.length;

/** Any `MADE_UP_NAMES` numbers in a row give different names, because the two lists' lengths share no factor. */
export function madeUpName(number: number): string {
  return `${MOODS[number % MOODS.length] ?? ''} ${ANIMALS[number % ANIMALS.length] ?? ''}`;
}
