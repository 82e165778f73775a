import { createBot, seededChance, type Chance, type Strategy } from '@throwdown/bots';
import { ruleSetOf, type RulesChoice } from '@throwdown/rules';
import { Option, type Command } from 'commander';
import { flag, seedFlag, strategyFlag, flagValue } from '../flags.ts';
import { rulesFlag } from '../rules-flag.ts';
import { readCount, readName } from '../terminal/answers.ts';
import { withTerminal } from '../terminal/open.ts';
import { linesOf } from '../decode.ts';
import { arenaMoves } from './arena.ts';
import { match } from './match.ts';
import { play } from './play.ts';

interface GameFlags {
  rules: RulesChoice;
  bot?: Strategy;
  seed?: number;
  score?: boolean;
}

interface MatchFlags extends GameFlags {
  players?: number;
  name?: string[];
  rounds?: number;
  review?: boolean;
}

export function addGameCommands(program: Command): void {
  const scoreFlag = (): Option => new Option('--score', 'show the score after each round, as against Oracle');

  program
    .command('play')
    .description('play a quick game against the computer')
    .addOption(rulesFlag('classic'))
    .addOption(strategyFlag('--bot <bot>', 'the computer, random unless given'))
    .addOption(seedFlag())
    .addOption(scoreFlag())
    .action((flags: GameFlags) => {
      const { bot: strategy = 'random', seed, score } = flags;
      const rules = ruleSetOf(flags.rules);
      const bot = createBot(strategy, rules, chanceFrom(seed));
      return withTerminal((terminal) => play(terminal, rules, bot, { strategy, score }));
    });

  program
    .command('match')
    .description('play a lizard-Spock match, for one or for two at one keyboard')
    .addOption(flag('--players <count>', '1 or 2', (text) => readCount(text, 1, 2)))
    .option('--name <name>', "a player's name; give it twice for two", (text, names?: string[]) => [
      ...(names ?? []),
      flagValue(readName(text)),
    ])
    .addOption(flag('--rounds <count>', 'how many rounds', (text) => readCount(text)))
    .option('--review', 'print the rules first')
    .option('--no-review', 'go straight to the first round')
    .addOption(rulesFlag('lizard-spock'))
    .addOption(strategyFlag('--bot <bot>', 'play alone against'))
    .addOption(seedFlag())
    .addOption(scoreFlag())
    .action((flags: MatchFlags) => {
      const { bot: strategy = 'random', seed, name: names = [], rounds, review, score } = flags;
      const rules = ruleSetOf(flags.rules);
      const bot = createBot(strategy, rules, chanceFrom(seed));
      const answered = { players: playersFrom(flags), names, rounds, review };
      return withTerminal((terminal) => match(terminal, { ...answered, rules, bot, strategy, score }));
    });
}

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('run a built-in bot over standard input and output')
    .addOption(strategyFlag('--strategy <strategy>', 'the bot').default('adaptive', 'adaptive'))
    .addOption(rulesFlag('classic'))
    .addOption(seedFlag())
    .addHelpText(
      'after',
      `
Input, one command a line:
  new                 start against a new opponent
  choose              print a move
  forecast            print the chances that it gives the opponent's next move, as JSON
  observe OWN THEIRS  report a finished round`,
    )
    .action(async (flags: GameFlags & { strategy: Strategy }) => {
      const [rules, chance] = [ruleSetOf(flags.rules), chanceFrom(flags.seed)];
      const answers = arenaMoves(linesOf(process.stdin), rules, () =>
        createBot(flags.strategy, rules, chance),
      );
      for await (const answer of answers) process.stdout.write(`${answer}\n`);
    });
}

function chanceFrom(seed: number | undefined): Chance {
  return seed === undefined ? Math.random : seededChance(seed);
}

/** A bot means one player, and two names mean two. */
function playersFrom({ players, bot, name: names = [] }: MatchFlags): number | undefined {
  const count = players ?? (bot ? 1 : names.length > 1 ? 2 : undefined);
  if (count === 2 && bot) throw new Error('--bot is for one player. Leave it out, or give --players 1.');
  if (names.length > (count ?? 2))
    throw new Error('There are more names than players. Give --name once for each.');
  return count;
}
