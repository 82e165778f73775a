import { plural, select } from '@messageformat/runtime';
import { isolated as isolatedIn } from '@throwdown/protocol';
import type english from '../../languages/en.json';

type Values = Record<string, string | number>;

/** What the build puts in place of a key: see `build/languages.ts`. */
type Compiled = string | ((values: Values, helpers: typeof HELPERS) => string);

/** Decides the digits, the plurals and the form of a list. */
export const locale = t('language.locale');

export const isRightToLeft = t('language.direction') === 'rtl';

let pluralRules: Intl.PluralRules | undefined;

const HELPERS = {
  plural,
  pluralOf: (count: number) => (pluralRules ??= new Intl.PluralRules(locale)).select(count),
  number: (_: string, count: number, offset: number) => (count - offset).toLocaleString(locale),
  select: (choice: string, cases: Record<string, string>) => select(withoutIsolation(choice), cases),
};

/** A message in the page's language. The build checks that `values` names exactly its arguments. */
export function t(key: keyof typeof english, values: Values = {}): string {
  const message = key as Compiled;
  if (typeof message === 'string') return message;
  const entries = Object.entries(values).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'string' ? isolated(value) : value,
  ]);
  return message(Object.fromEntries(entries), HELPERS);
}

/** Text to go inside a sentence of the page. */
export function isolated(text: string): string {
  return isolatedIn(text, isRightToLeft);
}

export function withoutIsolation(text: string): string {
  return text.replace(/[\u2068\u2069]/g, '');
}
