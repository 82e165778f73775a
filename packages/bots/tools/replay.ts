import { judge, RULE_SETS } from '@throwdown/rules';
import type { Bot } from '../src/bot.ts';
import type { Recording } from './recordings.ts';

/** Seats `bot` in place of the recorded one, and returns what each of its moves earns against the person's. */
export function replay(bot: Bot, recording: Recording): number[] {
  return recording.map(({ own, theirs }) => {
    const { winner } = judge(RULE_SETS.classic, [bot.choose(), theirs]);
    bot.observe(own, theirs);
    return winner === null ? 0 : 1 - 2 * winner;
  });
}
