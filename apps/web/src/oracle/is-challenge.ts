import { CHALLENGE_ROUNDS } from '@throwdown/bots/challenge';
import type { View } from '@throwdown/protocol';

/** Only a room's first match can be one, since Oracle has met the player by the rematch. */
export function isChallenge({ settings: { opponent, rules, format }, match, remembered }: View): boolean {
  const hasLength = format.kind === 'rounds' && format.rounds === CHALLENGE_ROUNDS;
  // The people whom the figure is set beside played these rules, and no others.
  return opponent === 'adaptive' && rules === 'classic' && hasLength && match === 1 && !remembered;
}
