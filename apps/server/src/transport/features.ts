import { refuse, type Refusal } from '@throwdown/protocol';
import type { RulesChoice } from '@throwdown/rules';

/** Refuses a client that has not said that it can read a game's rules. */
export function checkFeatures({ rules }: RulesChoice, features: readonly string[] = []): Refusal | null {
  return rules === 'house' && !features.includes('house-rules')
    ? refuse(
        'protocol-mismatch',
        'This game has house rules. Reload the page, or update your client. A program asks for them with houseRules: true.',
        'house-rules',
      )
    : null;
}
