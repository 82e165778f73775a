// Reads, checks and compiles the files in `languages/`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import { parse, type Token } from '@messageformat/parser';

/** One language's ICU messages, by key. */
export type Messages = Record<string, string>;

export interface Catalogue {
  /** The file's name, which is a language tag. */
  tag: string;
  messages: Messages;
}

export const CATALOGUES_FOLDER = fileURLToPath(new URL('../languages', import.meta.url));

/** English comes first. */
export function readCatalogues(folder = CATALOGUES_FOLDER): [Catalogue, ...Catalogue[]] {
  const others = readdirSync(folder).filter((name) => /^\w.*\.json$/.test(name) && name !== 'en.json');
  return [readCatalogue(join(folder, 'en.json')), ...others.map((name) => readCatalogue(join(folder, name)))];
}

function readCatalogue(path: string): Catalogue {
  try {
    const [tag = ''] = Intl.getCanonicalLocales(basename(path, '.json'));
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    return { tag, messages: { ...(JSON.parse(text) as Messages) } };
  } catch (cause) {
    const rule = 'must be JSON in UTF-8, and be named by a language tag such as pt-BR';
    throw new Error(`${path} ${rule}. ${String(cause)}`, { cause });
  }
}

/** How a catalogue fails to match the English one, a line for each fault. */
export function problemsOf({ tag, messages }: Catalogue, english: Messages): string[] {
  const keys = new Set([...Object.keys(english), ...Object.keys(messages)]);
  return [...keys].flatMap((key) => {
    const problem = problemOf(tag, key, messages[key], english[key]);
    return problem === null ? [] : `${tag}.json: ${key} ${problem}`;
  });
}

function problemOf(tag: string, key: string, text: unknown, english: string | undefined): string | null {
  if (english === undefined) return 'is not in en.json.';
  if (typeof text !== 'string' || text.trim() === '') return 'is missing.';
  if (key === 'language.direction' && !['ltr', 'rtl'].includes(text)) return 'must be "ltr" or "rtl".';
  try {
    if (key === 'language.locale') Intl.getCanonicalLocales(text);
    compile(tag, text);
  } catch (error) {
    return `is not valid. ${String(error)}`;
  }
  for (const partsOf of [argumentsOf, choicesOf]) {
    const [has, needs] = [partsOf(text).join(', '), partsOf(english).join(', ')];
    if (has !== needs) return `has {${has}}, where English has {${needs}}.`;
  }
  const items = english.split('|').length;
  if (text.split('|').length !== items) return `must have ${items} items, with "|" between them.`;
  const form = missingPluralForm(tag, text);
  return form === undefined ? null : `lacks the plural form "${form}".`;
}

/** The names of a message's arguments, sorted. */
export function argumentsOf(text: string): string[] {
  return sorted(tokensOf(parse(text)).flatMap((token) => ('arg' in token ? token.arg : [])));
}

/** The cases of each `select`, as in "move: rock". */
function choicesOf(text: string): string[] {
  return sorted(
    tokensOf(parse(text)).flatMap((token) =>
      token.type === 'select' ? token.cases.map(({ key }) => `${token.arg}: ${key}`) : [],
    ),
  );
}

/** A form that the language has for some count up to 200, and that one of the message's plurals does not give. */
function missingPluralForm(tag: string, text: string): string | undefined {
  const rules = new Intl.PluralRules(tag);
  for (const token of tokensOf(parse(text))) {
    if (token.type !== 'plural') continue;
    const keys = token.cases.map(({ key }) => key);
    for (let count = 1; count <= 200; count++)
      if (!keys.includes(`=${count}`) && !keys.includes(rules.select(count))) return rules.select(count);
  }
  return undefined;
}

function tokensOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => tokensOf(each.tokens)) : []),
  ]);
}

function sorted(texts: string[]): string[] {
  return [...new Set(texts)].sort();
}

/** A message as JavaScript: a string, or a function of its arguments and of the helpers in `src/language/t.ts`. */
export function compile(tag: string, text: string): string {
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  // Only its name and its forms are used: the page asks the browser for the plural rules.
  const pluralOf = (): 'other' => 'other';
  const message = new MessageFormat(Object.assign(pluralOf, { cardinals: pluralCategories })).compile(text);
  const tokens = tokensOf(parse(text));
  if (tokens.every(({ type }) => type === 'content')) return JSON.stringify(message());
  if (tokens.some((token) => token.type === 'function' && (token.key !== 'number' || token.param)))
    throw new Error('The only format is {name, number}.');
  const code = String(message);
  const helpers = ['plural', 'pluralOf', 'select', 'number'].filter((name) =>
    new RegExp(`\\b${name}[(,]`).test(code),
  );
  return `(${helpers.length === 0 ? code : code.replace('(d)', `(d, { ${helpers.join()} })`)})`;
}
