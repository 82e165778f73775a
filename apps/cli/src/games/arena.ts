import type { Bot } from '@throwdown/bots';
import { tidyMove, type RuleSet } from '@throwdown/rules';
import { anyOf } from '../grammar.ts';

const QUOTED_CHARACTERS = 60;

/** Answers an arena's lines with the bot's moves and forecasts. Throws at the first line that it does not understand. */
export async function* arenaMoves(
  lines: AsyncIterable<string>,
  { moves }: RuleSet,
  newBot: () => Bot,
): AsyncGenerator<string, void> {
  const evenChances = Object.fromEntries(moves.map((move) => [move, 1 / moves.length]));
  let bot = newBot();
  let number = 0;
  for await (const line of lines) {
    number++;
    const [command, ...rest] = line.trim().toLowerCase().split(/\s+/);
    const [own, theirs] = rest.map((word) => moves.find((move) => move === tidyMove(word)));
    if (command === 'new' && rest.length === 0) bot = newBot();
    else if (command === 'choose' && rest.length === 0) yield bot.choose();
    else if (command === 'forecast' && rest.length === 0) yield JSON.stringify(bot.forecast() ?? evenChances);
    else if (command === 'observe' && rest.length === 2 && own && theirs) bot.observe(own, theirs);
    else if (command !== '') {
      throw new Error(
        `Line ${number} is not understood: "${line.slice(0, QUOTED_CHARACTERS)}". ` +
          `Send new, choose, forecast or observe OWN THEIRS, where a move is ${anyOf(moves)}.`,
      );
    }
  }
}
