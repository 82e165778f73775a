import { ANONYMOUS, MADE_UP_WORDS } from '@throwdown/protocol';
import { t, withoutIsolation } from './t.ts';

const MOODS = t('names.moods').split('|');
const ANIMALS = t('names.animals').split('|');

/** A name that `madeUpName` has made in English, or "Anonymous", in the page's language. Any other name stays as it is. */
export function translateMadeUp(name: string): string {
  if (name.replace(/ #\d+$/, '') === ANONYMOUS) return name.replace(ANONYMOUS, t('names.anonymous'));
  const [, first = '', second = '', number = ''] = /^(\w+) (\w+)( #\d+)?$/.exec(name) ?? [];
  const mood = MOODS[MADE_UP_WORDS.moods.indexOf(first)];
  const animal = ANIMALS[MADE_UP_WORDS.animals.indexOf(second)];
  return mood && animal ? withoutIsolation(t('names.madeUp', { mood, animal })) + number : name;
}

/** A copy of a party's data in which each entrant's `label` is translated, if it is a made-up name. */
export function translateLabels<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(translateLabels) as Data;
  if (typeof data !== 'object' || data === null) return data;
  const entries = Object.entries(data).map(([key, value]: [string, unknown]) => {
    // The settings are kept as they are, since a table's rule set is remembered by its identity.
    if (key === 'settings') return [key, value];
    return [
      key,
      key === 'label' && typeof value === 'string' ? translateMadeUp(value) : translateLabels(value),
    ];
  });
  return Object.fromEntries(entries) as Data;
}
