import { BOT_NAMES, type Bot, type Strategy } from '@throwdown/bots';
import type { PlayedRound } from '@throwdown/bots/tells';
import {
  hasTies,
  addRound,
  emptyTally,
  judge,
  roundsPlayed,
  type RuleSet,
  type Verdict,
} from '@throwdown/rules';
import { paint } from '../colour.ts';
import { howToMove, quitWord, readYesOrNo, shortForm } from '../terminal/answers.ts';
import { ask } from '../terminal/ask.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { tellLines } from '../tells.ts';
import { describeScore, listRules } from '../wording.ts';
import { askAgainstBot } from './bot-round.ts';

/** The quick game: one round after another against the computer, until the player has had enough. */
export async function play(
  terminal: Terminal,
  rules: RuleSet,
  computer: Bot,
  { strategy = 'random', score = false }: { strategy?: Strategy; score?: boolean } = {},
): Promise<void> {
  const isOracle = strategy === 'adaptive';
  terminal.say(
    paint('bold', 'WELCOME TO PAPER-ROCK-SCISSORS!'),
    '',
    ...listRules(rules),
    hasTies(rules) ? '  Anything else is a tie.' : '  If both pick the same, it is a tie.',
    '',
    `${howToMove(rules)} Then press Enter.`,
    `You may quit at any time: type ${quitWord(rules)}.`,
  );
  if (isOracle) terminal.say('The computer is Oracle, which learns your habits as you play.');

  const played: PlayedRound[] = [];
  const prompt = weaponPrompt(rules);
  let tally = emptyTally();
  do {
    terminal.say('');
    const moves = await askAgainstBot(terminal, prompt, { rules, bot: computer });
    if (moves === null) break;
    const verdict = judge(rules, moves);
    tally = addRound(tally, verdict.winner);
    played.push({ own: moves[0], theirs: moves[1] });
    terminal.say(
      `Player Picked: ${moves[0].toUpperCase()}`,
      `Computer Picked: ${moves[1].toUpperCase()}`,
      announce(verdict),
      ...(score || isOracle ? [`Score: ${describeScore(tally, ['You', BOT_NAMES[strategy]])}`] : []),
      '',
    );
  } while (await ask(terminal, { prompt: "PLAY AGAIN? ('Y' or 'N'): " }, readYesOrNo));

  terminal.say(
    ...(isOracle ? tellLines(rules, [played]) : []),
    '',
    `You won ${tally.score[0]} out of ${roundsPlayed(tally)} game(s)!`,
    'THANKS FOR PLAYING!',
  );
}

function weaponPrompt(rules: RuleSet): string {
  const forms = rules.moves.map((move) => `'${shortForm(rules, move).toUpperCase()}'`);
  return `Choose Weapon (${forms.slice(0, -1).join(', ')}, or ${forms.slice(-1).join()}): `;
}

function announce({ winner, reason }: Verdict): string {
  if (reason === null) return paint('yellow', 'TIE');
  return winner === 0
    ? paint('green', `PLAYER WINS: ${reason.toUpperCase()}`)
    : paint('red', `COMPUTER WINS: ${reason.toUpperCase()}`);
}
