import { describeTells, findTells, type PlayedRound } from '@throwdown/bots/tells';
import { printable } from '@throwdown/protocol';
import type { RuleSet } from '@throwdown/rules';
import { paint } from './colour.ts';
import { counted } from './grammar.ts';

/** What a player's matches against Oracle give away, as lines to print. None if no round was played. */
export function tellLines(rules: RuleSet, matches: readonly (readonly PlayedRound[])[]): string[] {
  const tells = findTells(rules, matches);
  if (tells.rounds === 0) return [];
  const heading = paint('bold', `Your tells, from ${counted(tells.rounds, 'round')} against Oracle:`);
  const lines = describeTells(tells).flatMap(([finding, cure]) => [
    `  ${printable(finding)}`,
    ...(cure === undefined ? [] : [`    ${printable(cure)}`]),
  ]);
  return ['', heading, ...lines];
}
