import { RULE_SETS, type RuleSet } from '@throwdown/rules';
import { createBot, seededChance } from '../../src/index.ts';
import { seat, spar } from '../sparring/match.ts';
import { PARTNERS } from '../sparring/partners.ts';
import type { Program } from '../sparring/program.ts';
import { estimate, printHead, printRow } from './figures.ts';

const ROUNDS = 1000;

export function benchPrograms(matches: number): void {
  printHead('family', 'program', ...Object.keys(RULE_SETS));
  for (const [family, programs] of Object.entries(PARTNERS)) {
    for (const [name, program] of Object.entries(programs)) {
      printRow(
        family,
        name,
        ...Object.values(RULE_SETS).map((rules) => estimate(edges(program, rules, matches))),
      );
    }
  }
}

function edges(program: Program, rules: RuleSet, matches: number): number[] {
  return Array.from({ length: matches }, (_, match) => {
    const oracle = createBot('adaptive', rules, seededChance(2 * match));
    return spar(oracle, seat(program, rules, seededChance(2 * match + 1)), rules, ROUNDS);
  });
}
