import type { PartySummary, Picks, RoundOutcome } from '@throwdown/protocol';
import { type RuleSet } from '@throwdown/rules';
import { listOf } from '../language/formats.ts';
import { moveName, moveTitle } from '../language/rules.ts';
import { t } from '../language/t.ts';

type Game = Pick<PartySummary, 'style' | 'picks'>;

export const NO_PARTY = {
  title: t('party.noParty'),
  reason: t('party.noPartyReason'),
};

/** What a party is called when its host gave it no title. */
export function gameTitle({ style, picks }: Game): string {
  if (style === 'knockout') return t('party.knockout');
  return picks === 'winner' ? t('party.allOncePickWinner') : t('party.allOncePickLoser');
}

export function howItWorks({ style, picks }: Game): string {
  if (style === 'knockout') return t('party.knockoutRules');
  return picks === 'winner' ? t('party.pickWinnerRules') : t('party.pickLoserRules');
}

export function stageTitle(stage: number, stages: number): string {
  return (
    [t('party.final'), t('party.semiFinals'), t('party.quarterFinals')][stages - stage] ??
    t('party.stageOf', { stage, stages })
  );
}

/** The stage or round that is being played, or was played last. */
export function stepTitle({ step, stages }: PartySummary): string {
  return stages === null
    ? t('party.round', { round: Math.max(1, step) })
    : stageTitle(Math.max(1, step), stages);
}

/** How far the open stage or round has come. */
export function describeProgress({
  style,
  progress: [done, of],
}: Pick<PartySummary, 'style' | 'progress'>): string {
  if (style === 'knockout') return t('party.doneTotalBoutsDecided', { done, total: of });
  return t('party.doneTotalHaveThrown', { done, total: of });
}

export function describeBreak({ step, stages }: PartySummary, time: string): string {
  if (stages === null) return t('party.nextRoundInTime', { time });
  return step + 1 === stages ? t('party.finalBeginsTime', { time }) : t('party.nextStageInTime', { time });
}

export function describeEntrants(count: number): string {
  if (count === 0) return t('party.nobodyIsInYet');
  return t('party.countPlayersAreIn', { count });
}

export function describeFans(count: number): string {
  return t('party.countFans', { count });
}

/** A PIN in two halves, which is easier to read out. */
export function spacedPin(pin: string): string {
  return `${pin.slice(0, 3)} ${pin.slice(3)}`;
}

/** Why these stay in, in one sentence. */
export function whyTheyStay({ moves, missed }: RoundOutcome, picks: Picks, { rules }: RuleSet): string {
  const staying = moves.filter(({ stays }) => stays);
  const [first] = staying;
  if (first === undefined) return t('party.nobodyThrew');
  if (staying.length === moves.length) {
    if (missed > 0 && picks === 'winner') return t('party.noThrowDidBetter');
    return moves.length === 1
      ? t('party.allThrewTheSame', { move: moveName(first.move) })
      : t('party.throwsCancelOut');
  }
  if (staying.length > 1) {
    const names = staying.map(({ move }, index) => (index === 0 ? moveTitle(move) : moveName(move)));
    const list = listOf(names);
    return picks === 'winner' ? t('party.equallyGood', { list }) : t('party.equallyBad', { list });
  }
  const beats = moves
    .filter(({ move }) => rules.some(([winner, , loser]) => winner === first.move && loser === move))
    .reduce((sum, { count }) => sum + count, 0);
  const losesTo = beats - first.score;
  const move = moveTitle(first.move);
  return picks === 'winner'
    ? t('party.moveStaysDidBest', { move, beats, losesTo })
    : t('party.moveStaysDidWorst', { move, losesTo, beats });
}
