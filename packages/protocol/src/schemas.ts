import { MOVES, RULES_NAMES } from '@throwdown/rules';
import * as v from 'valibot';
import { isKey } from './key.ts';
import { nameProblem } from './name.ts';
import { DEFAULT_SETTINGS, MAX_MOVE_SECONDS, MAX_ROUNDS, MIN_MOVE_SECONDS, OPPONENTS } from './settings.ts';
import { ENDINGS } from './view.ts';

// Each message finishes a sentence that begins with the field's name. None repeats the input, which may be a key.

export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, ({ expected }) => (expected === 'Object' ? 'must be an object' : 'is missing'));
}

export function oneOf<const Options extends readonly string[]>(
  options: Options,
): v.PicklistSchema<Options, string> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export function wholeNumber(min: number, max?: number): v.GenericSchema<number> {
  const message = `must be a whole number ${max === undefined ? `of at least ${min}` : `from ${min} to ${max}`}`;
  return v.custom(
    (input) => Number.isSafeInteger(input) && Number(input) >= min && Number(input) <= (max ?? Infinity),
    message,
  );
}

export function pairOf<Item extends v.GenericSchema>(item: Item): v.StrictTupleSchema<[Item, Item], string> {
  return v.strictTuple([item, item], 'must be a list of two');
}

export const text = v.string('must be text');
export const flag = v.boolean('must be true or false');
export const ordinal = wholeNumber(1);
export const seat = v.picklist([0, 1], 'must be 0 or 1');
export const move = oneOf(MOVES);
export const rules = oneOf(RULES_NAMES);
export const key = v.pipe(text, v.check(isKey, 'must be 16 to 64 characters of A-Z, a-z, 0-9, _ and -'));

export const name = v.pipe(
  text,
  v.check(
    (input) => nameProblem(input) === null,
    ({ input }) => nameProblem(input) ?? '',
  ),
  v.trim(),
);

const format = v.variant(
  'kind',
  [
    fields({ kind: v.literal('first-to'), wins: wholeNumber(1, MAX_ROUNDS) }),
    fields({ kind: v.literal('rounds'), rounds: wholeNumber(1, MAX_ROUNDS) }),
    fields({ kind: v.literal('open') }),
  ],
  ({ expected }) => (expected === 'Object' ? 'must be an object' : 'must be one of first-to, rounds, open'),
);

export const settings = fields({
  rules: v.optional(rules, DEFAULT_SETTINGS.rules),
  format: v.optional(format, DEFAULT_SETTINGS.format),
  opponent: v.optional(oneOf(OPPONENTS), DEFAULT_SETTINGS.opponent),
  moveSeconds: v.nullish(wholeNumber(MIN_MOVE_SECONDS, MAX_MOVE_SECONDS), null),
});

export const player = fields({ name: text, bot: flag });

export const round = fields({
  round: ordinal,
  moves: pairOf(v.nullable(move)),
  winner: v.nullable(seat),
  reason: v.nullable(text),
  proof: v.nullable(fields({ commitment: text, salt: text })),
});

export const result = fields({ winner: v.nullable(seat), why: oneOf(ENDINGS) });
