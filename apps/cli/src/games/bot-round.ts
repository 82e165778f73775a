import type { Bot } from '@throwdown/bots';
import type { Move, Pair, RuleSet } from '@throwdown/rules';
import { readMove } from '../terminal/answers.ts';
import { ask } from '../terminal/ask.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** The player's move and then the bot's, which is chosen before the player is asked. Null if they quit. */
export async function askAgainstBot(
  terminal: Terminal,
  prompt: string,
  { rules, bot }: { rules: RuleSet; bot: Bot },
): Promise<Pair<Move> | null> {
  const theirs = bot.choose();
  const own = await ask(terminal, { prompt }, (answer) => readMove(rules, answer), rules);
  if (own === null) return null;
  bot.observe(theirs, own);
  return [own, theirs];
}
