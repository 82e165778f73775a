import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { RULES_NAMES, type RulesChoice, type RulesName } from '@throwdown/rules';
import { PRESET_NAMES, PRESETS } from '@throwdown/rules/presets';
import { readRulesText, shortenedTitle } from '@throwdown/rules/text';
import type { Option } from 'commander';
import { flag } from './flags.ts';
import { anyOf } from './grammar.ts';
import { normalised, type Reading } from './terminal/answers.ts';
import { decodeText } from './decode.ts';

/** Several times what the 105 rules of 15 moves take. */
const MAX_FILE_BYTES = 50_000;

const CHOICES = anyOf([...RULES_NAMES, ...PRESET_NAMES, 'the path of a rules file']);

export function rulesFlag(fallback: RulesName): Option {
  return flag('--rules <rules>', CHOICES, readRules).default({ rules: fallback }, fallback);
}

function readRules(typed: string): Reading<RulesChoice> {
  const name = normalised(typed).replace(/[\s_]+/g, '-');
  const rules = RULES_NAMES.find((each) => each === name);
  if (rules !== undefined) return { value: { rules } };
  const preset = PRESET_NAMES.find((each) => each === name);
  return preset === undefined ? readRulesFile(typed) : { value: { rules: 'house', house: PRESETS[preset] } };
}

function readRulesFile(path: string): Reading<RulesChoice> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() && !stats?.isFIFO()) return { problem: `There is no such file. Type ${CHOICES}.` };
  const bytes = stats.size > MAX_FILE_BYTES ? null : readFileSync(path);
  if (bytes === null || bytes.length > MAX_FILE_BYTES)
    return { problem: `A rules file can have at most ${MAX_FILE_BYTES / 1000} kB.` };
  const read = readRulesText(decodeText(bytes, path));
  if ('problem' in read) return read;
  const name = shortenedTitle(parse(path).name);
  return { value: { rules: 'house', house: { name, ...read.house } } };
}
