import type { Round, View } from '@throwdown/protocol';
import { commitmentTo, sealedText } from '@throwdown/protocol/commitment';

export interface Check {
  match: number;
  round: number;
  /** What the page was shown before the reveal. */
  seal: string | null;
  /** The revealed move with its salt, and their hash. Null if the server withheld either. */
  opened: { text: string; hash: string } | null;
  holds: boolean;
}

/** The copy of the commitment in `proof` is not used: a server that cheats would rewrite it. */
export function checkSeal(
  { id, match }: View,
  { round, moves: [, move], proof }: Round,
  seal: string | null,
): Check {
  const sealed = move && proof && { room: id, match, round, move, salt: proof.salt };
  const opened = sealed && { text: sealedText(sealed), hash: commitmentTo(sealed) };
  return { match, round, seal, opened, holds: opened?.hash === seal };
}
