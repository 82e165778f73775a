import type { Bot, Strategy } from '@throwdown/bots';
import type { PlayedRound } from '@throwdown/bots/tells';
import {
  addRound,
  emptyTally,
  judge,
  leader,
  moveName,
  roundsPlayed,
  SEATS,
  type Move,
  type Pair,
  type RuleSet,
  type Tally,
} from '@throwdown/rules';
import { paint } from '../colour.ts';
import { howToMove, quitWord, readHiddenMove } from '../terminal/answers.ts';
import { ask } from '../terminal/ask.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { tellLines } from '../tells.ts';
import { describeResult, describeScore, describeVerdict } from '../wording.ts';
import { counted } from '../grammar.ts';
import { askAgainstBot } from './bot-round.ts';
import { askLineUp, askRounds, type Answered, type LineUp } from './match-set-up.ts';

export interface MatchOptions extends Answered {
  rules: RuleSet;
  /** Plays only if the match turns out to be for one. */
  bot: Bot;
  strategy: Strategy;
  /** Whether to show the score after each round. Against Oracle it always is. */
  score?: boolean;
}

/** A match of a set number of rounds, for one person against a bot or for two at one keyboard. */
export async function match(terminal: Terminal, options: MatchOptions): Promise<void> {
  const title = `${options.rules.moves.join(', ').toUpperCase()}!`;
  terminal.say(paint('bold', title), `Type ${quitWord(options.rules)} to quit.`, '');
  const lineUp = await askLineUp(terminal, options, options.strategy);
  if (lineUp === null) {
    terminal.say('', 'No rounds were played.');
    return;
  }

  const { names } = lineUp;
  const rounds = await askRounds(terminal, options, options.rules);
  const tally = rounds === null ? emptyTally() : await playRounds(terminal, rounds, lineUp, options);
  const scores = SEATS.map((seat) => `${names[seat]}: ${tally.score[seat]}`);
  if (roundsPlayed(tally) === rounds) {
    terminal.say(
      '',
      ...scores,
      paint('bold', describeResult({ winner: leader(tally), why: 'score' }, names)),
    );
  } else {
    terminal.say('', `Stopped after ${counted(roundsPlayed(tally), 'round')}.`, ...scores);
  }
}

async function playRounds(
  terminal: Terminal,
  rounds: number,
  lineUp: LineUp,
  options: MatchOptions,
): Promise<Tally> {
  const { names } = lineUp;
  const isAgainstOracle = lineUp.solo && options.strategy === 'adaptive';
  const played: PlayedRound[] = [];
  let tally = emptyTally();
  terminal.say('', howToMove(options.rules));
  while (roundsPlayed(tally) < rounds) {
    terminal.say('', paint('bold', `Round ${roundsPlayed(tally) + 1}`));
    const moves = lineUp.solo
      ? await askAgainstBot(terminal, `${names[0]}, your move: `, options)
      : await askBoth(terminal, names, options);
    if (moves === null) break;
    const verdict = judge(options.rules, moves);
    tally = addRound(tally, verdict.winner);
    terminal.say(
      ...SEATS.map((seat) => `${names[seat]} picked ${moveName(moves[seat])}.`),
      ...describeVerdict(verdict, names).map((line) =>
        paint(verdict.winner === null ? 'yellow' : 'green', line),
      ),
    );
    if (options.score || isAgainstOracle) terminal.say(`Score: ${describeScore(tally, names)}`);
    played.push({ own: moves[0], theirs: moves[1] });
  }
  if (isAgainstOracle && played.length > 0) terminal.say(...tellLines(options.rules, [played]));
  return tally;
}

async function askBoth(
  terminal: Terminal,
  names: Pair<string>,
  { rules }: MatchOptions,
): Promise<Pair<Move> | null> {
  const askInSecret = (name: string): Promise<Move | null> =>
    ask(
      terminal,
      { prompt: `${name}, your move (hidden): `, hidden: true },
      (text) => readHiddenMove(rules, text),
      rules,
    );
  const first = await askInSecret(names[0]);
  if (first === null) return null;
  const second = await askInSecret(names[1]);
  return second === null ? null : [first, second];
}
