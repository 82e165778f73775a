import { tableProblem, type Rule, type RuleSet } from './rule-set.ts';

/** A table of people's own making. */
export interface HouseRules {
  name?: string;
  rules: Rule[];
  /** An emoji for each move that has one. */
  icons?: Record<string, string>;
  /** Moves as their maker typed them, such as "Uncle Max" for `uncle-max`. */
  spellings?: string[];
}

export const HOUSE_LIMITS = { fewestMoves: 3, mostMoves: 15, moveLength: 24, verbLength: 40, nameLength: 40 };

/** Its moves are in the order of their first appearance. Rounds are stored by that order, so it must never change. */
export function houseRuleSet({ rules }: HouseRules): RuleSet {
  return { moves: [...new Set(rules.flatMap(([winner, , loser]) => [winner, loser]))], rules };
}

/** A rule as it is stored: without stray spaces, and with its moves in lower case. */
export function tidyRule([winner, verb, loser]: Rule): Rule {
  return [tidyMove(winner), verb.trim().replace(/\s+/g, ' '), tidyMove(loser)];
}

export function tidyMove(move: string): string {
  return move.trim().toLowerCase().normalize();
}

/** What is wrong with a tidied table, as a sentence, or null. */
export function houseProblem(house: HouseRules): string | null {
  const { fewestMoves, mostMoves } = HOUSE_LIMITS;
  const { length } = houseRuleSet(house).moves;
  return (
    house.rules.map(ruleProblem).find((problem) => problem !== null) ??
    tableProblem(house.rules) ??
    (length < fewestMoves || length > mostMoves
      ? `A table needs ${fewestMoves} to ${mostMoves} moves, and this one has ${length}.`
      : null)
  );
}

/** What is wrong with one tidied rule, as a sentence, or null. */
export function ruleProblem([winner, verb, loser]: Rule): string | null {
  const { moveLength, verbLength } = HOUSE_LIMITS;
  for (const move of [winner, loser]) {
    if (move === '' || move.length > moveLength) return `A move needs 1 to ${moveLength} characters.`;
    if (/[\p{Cc}\p{Bidi_Control}]/u.test(move)) return 'A move cannot hold a control character.';
    // The text that a bot seals is separated by colons.
    if (/[\s:]/.test(move)) return `A move is one word with no colon, and "${move}" is not.`;
  }
  if (verb === '' || verb.length > verbLength || /[\p{Cc}\p{Bidi_Control}]/u.test(verb))
    return `The verb between ${winner} and ${loser} needs 1 to ${verbLength} printable characters.`;
  return null;
}
