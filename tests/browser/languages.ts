import { parse } from '@messageformat/parser';
import { readCatalogues } from '../../apps/web/build/catalogues.ts';

/** Each language's messages, by its tag. */
export const CATALOGUES = Object.fromEntries(readCatalogues().map(({ tag, messages }) => [tag, messages]));

const lengthOf = (tag) => Object.values(CATALOGUES[tag]).join('').length;
const isRightToLeft = (tag) => CATALOGUES[tag]['language.direction'] === 'rtl';
const leftToRight = Object.keys(CATALOGUES).filter((tag) => !isRightToLeft(tag));

/** The languages in which layouts are tested: English, the longest, and those that run right to left. */
export const LAYOUT_LANGUAGES = [
  ...new Set([
    'en',
    leftToRight.sort((a, b) => lengthOf(b) - lengthOf(a))[0],
    ...Object.keys(CATALOGUES).filter(isRightToLeft),
  ]),
];

/** A message's wordings, with "*" for each argument: one for each case of a select or a plural, by its name. */
function wordingsOf(tokens) {
  return tokens.reduce(
    (starts, { type, value, cases }) => {
      const ends = cases?.flatMap((each) => wordingsOf(each.tokens).map(([, text]) => [each.key, text])) ?? [
        ['', type === 'content' ? value : '*'],
      ];
      return starts.flatMap(([name, start]) => ends.map(([key, end]) => [name || key, start + end]));
    },
    [['', '']],
  );
}

const ENGLISH = Object.entries(CATALOGUES.en).map(([key, message]) => [
  key,
  message,
  wordingsOf(parse(message)),
]);

const patternOf = (wording) =>
  wording
    .replace(/[$()+.?[\\\]^{|}]/g, '\\$&')
    .replaceAll('*', '.*')
    .replace(/\s/g, '\\s');

/** A pattern for all that the English `wanted` can be in another language. */
function translate(wanted, isExact, tag) {
  const isMeant = (english) => {
    if (wanted instanceof RegExp) return wanted.test(english);

    const beginnings = isExact ? [english] : [english, english.split('. ')[0]];
    const isWhole = beginnings.some(
      (each) => /\w{2}/.test(each) && new RegExp(`^${patternOf(each)}$`, 'i').test(wanted),
    );
    return isWhole || (!isExact && english.includes(wanted));
  };
  const found = ENGLISH.flatMap(([key, message, wordings]) => {
    const meant = wordings.filter(([, english]) => isMeant(english));
    if (meant.length === 0) return [];
    const isChosen = ([name]) => !message.includes(', select,') || meant.some(([each]) => each === name);
    // A last word that is a name, as in "Remove Gus", is the same in every language.
    const name = /^[^*]+ \*$/.test(meant[0][1]) && / ([A-Z]\w+)$/.exec(wanted)?.[1];
    return wordingsOf(parse(CATALOGUES[tag][key]))
      .filter(isChosen)
      .map(([, wording]) => patternOf(name ? wording.replace('*', `*${name}*`) : wording));
  });
  const any = found.join('|');
  return any === '' ? wanted : new RegExp(isExact ? `^\\s*(${any})\\s*$` : any, 'i');
}

/** Lets a test that is written in English find its way on a page, or below a locator, in another language. */
export function findInEnglish(scope, tag) {
  const { getByRole, getByText, getByLabel } = scope;
  scope.getByRole = (role, { name, exact, ...options } = {}) =>
    findInEnglish(
      getByRole.call(scope, role, { ...options, name: name && translate(name, exact, tag) }),
      tag,
    );
  scope.getByText = (text, { exact } = {}) => getByText.call(scope, translate(text, exact, tag));
  scope.getByLabel = (text, { exact } = {}) => getByLabel.call(scope, translate(text, exact, tag));
  return scope;
}
