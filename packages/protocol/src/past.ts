import type { Move, RuleSet } from '@throwdown/rules';

/** How many of a player's earlier rounds Oracle can be given. */
export const MAX_PAST_ROUNDS = 1000;

/** A player's earlier matches against Oracle, the oldest first. Each round is the player's move, then Oracle's. */
export type Past = [player: Move, oracle: Move][][];

/**
 * The latest rounds of a past, as `POST /api/rooms` takes them: a text for each match, with two hexadecimal digits for
 * each round, which are the moves' places in the rule set.
 */
export function writePast({ moves }: RuleSet, past: Past): string[] {
  let room = MAX_PAST_ROUNDS;
  const written: string[] = [];
  for (const match of past.toReversed()) {
    const rounds = match.slice(Math.max(0, match.length - room));
    room -= rounds.length;
    if (rounds.length > 0)
      written.unshift(
        rounds
          .flat()
          .map((move) => moves.indexOf(move).toString(16))
          .join(''),
      );
  }
  return written;
}

/** Null if the texts are not a past under these rules. */
export function readPast({ moves }: RuleSet, written: readonly string[]): Past | null {
  const past: Past = [];
  for (const text of written) {
    if (!/^([\da-f]{2})+$/.test(text)) return null;
    const match: Past[number] = [];
    for (let at = 0; at < text.length; at += 2) {
      const [player, oracle] = [at, at + 1].map((index) => moves[parseInt(text.charAt(index), 16)]);
      if (player === undefined || oracle === undefined) return null;
      match.push([player, oracle]);
    }
    past.push(match);
  }
  return past.flat().length > MAX_PAST_ROUNDS ? null : past;
}
