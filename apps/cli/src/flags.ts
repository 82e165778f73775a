import { BOT_NAMES, STRATEGIES, type Strategy } from '@throwdown/bots';
import { InvalidArgumentError, Option } from 'commander';
import { normalised, type Reading } from './terminal/answers.ts';
import { anyOf } from './grammar.ts';

/** A flag whose value is parsed by the same function as a typed answer. */
export function flag<T>(usage: string, description: string, read: (value: string) => Reading<T>): Option {
  return new Option(usage, description).argParser((value) => flagValue(read(value)));
}

export function flagValue<T>(reading: Reading<T>): T {
  if ('problem' in reading) throw new InvalidArgumentError(reading.problem);
  return reading.value;
}

export function seedFlag(description = "make the bot's choices repeatable"): Option {
  return flag('--seed <number>', description, readSeed);
}

export function strategyFlag(usage: string, description: string): Option {
  const choices = STRATEGIES.map((strategy) => `${strategy} (${BOT_NAMES[strategy]})`);
  return flag(usage, `${description}: ${anyOf(choices)}`, readStrategy);
}

function readStrategy(text: string): Reading<Strategy> {
  const value = STRATEGIES.find((each) => [each, BOT_NAMES[each].toLowerCase()].includes(normalised(text)));
  return value === undefined ? { problem: `Type ${anyOf(STRATEGIES)}.` } : { value };
}

function readSeed(text: string): Reading<number> {
  const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
  return Number.isSafeInteger(value) ? { value } : { problem: 'Type a whole number of up to 15 digits.' };
}
