import type { PartySummary, Picks, RoundOutcome } from '@throwdown/protocol';
import { moveName, type RuleSet } from '@throwdown/rules';
import { moveTitle } from '../table/words.ts';

type Game = Pick<PartySummary, 'style' | 'picks'>;

export const NO_PARTY = {
  title: 'There is no party here',
  reason: 'The link may be mistyped or cut short, or the party may have expired.',
};

/** What a party is called when its host gave it no title. */
export function gameTitle({ style, picks }: Game): string {
  if (style === 'knockout') return 'Knockout';
  return picks === 'winner' ? 'All at once: pick a winner' : 'All at once: pick a loser';
}

export function howItWorks({ style, picks }: Game): string {
  if (style === 'knockout') return 'Win and go on. Lose, and join the fans of the one who beat you.';
  return picks === 'winner'
    ? 'Everybody throws together. The best throws stay in, until one winner is left.'
    : 'Everybody throws together. The worst throws stay in, until one loser is left.';
}

export function stageTitle(stage: number, stages: number): string {
  return ['Final', 'Semi-finals', 'Quarter-finals'][stages - stage] ?? `Stage ${stage} of ${stages}`;
}

/** The stage or round that is being played, or was played last. */
export function stepTitle({ step, stages }: PartySummary): string {
  return stages === null ? `Round ${Math.max(1, step)}` : stageTitle(Math.max(1, step), stages);
}

/** How far the open stage or round has come. */
export function describeProgress({
  style,
  progress: [done, of],
}: Pick<PartySummary, 'style' | 'progress'>): string {
  if (style === 'knockout') return `${done} of ${of} ${of === 1 ? 'bout' : 'bouts'} decided`;
  return done === 1 ? `1 of ${of} has thrown` : `${done} of ${of} have thrown`;
}

export function describeBreak({ step, stages }: PartySummary, time: string): string {
  if (stages === null) return `Next round in ${time}`;
  return step + 1 === stages ? `The final begins in ${time}` : `Next stage in ${time}`;
}

export function describeEntrants(count: number): string {
  if (count === 0) return 'Nobody is in yet';
  return count === 1 ? '1 player is in' : `${count} players are in`;
}

export function describeFans(count: number): string {
  return count === 1 ? '1 fan' : `${count} fans`;
}

/** A PIN in two halves, which is easier to read out. */
export function spacedPin(pin: string): string {
  return `${pin.slice(0, 3)} ${pin.slice(3)}`;
}

/** Why these stay in, in one sentence. */
export function whyTheyStay({ moves, missed }: RoundOutcome, picks: Picks, { rules }: RuleSet): string {
  const staying = moves.filter(({ stays }) => stays);
  const [first] = staying;
  if (first === undefined) return 'Nobody threw, so nobody is out.';
  if (staying.length === moves.length) {
    if (missed > 0 && picks === 'winner')
      return 'No throw did better than another, so all who threw stay in.';
    return moves.length === 1
      ? `Everybody threw ${moveName(first.move)}, so everybody stays in.`
      : 'The throws cancel out, so everybody stays in.';
  }
  if (staying.length > 1) {
    const names = staying.map(({ move }, index) => (index === 0 ? moveTitle(move) : moveName(move)));
    const list = new Intl.ListFormat('en-GB').format(names);
    return picks === 'winner'
      ? `${list} stay in: they did equally well.`
      : `${list} stay in: they did equally badly.`;
  }
  const beats = moves
    .filter(({ move }) => rules.some(([winner, , loser]) => winner === first.move && loser === move))
    .reduce((sum, { count }) => sum + count, 0);
  const losesTo = beats - first.score;
  const move = moveTitle(first.move);
  return picks === 'winner'
    ? `${move} stays in: it did best, beating ${beats} and losing to ${losesTo}.`
    : `${move} stays in: it did worst, losing to ${losesTo} and beating ${beats}.`;
}
