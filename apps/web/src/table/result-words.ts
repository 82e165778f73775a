import { MAX_ROUNDS, type Result, type View } from '@throwdown/protocol';
import { isFinished, otherSeat, roundsPlayed, type Seat } from '@throwdown/rules';
import type { Viewpoint } from './words.ts';

/** The rule that ended a match. */
export type Cause =
  | 'score'
  | 'stopped'
  | 'limit'
  | 'resigned'
  | 'timed-out'
  | 'both-timed-out'
  | 'claimed'
  | 'lot'
  | 'called-off'
  | 'closed';

export function causeOf(view: View, { why, byLot, calledOffBy }: Result): Cause {
  const { settings, last } = view;
  if (byLot) return 'lot';
  switch (why) {
    case 'cancelled':
      return calledOffBy === undefined ? 'closed' : 'called-off';
    case 'resigned':
      return 'resigned';
    case 'abandoned':
      if (settings.moveSeconds === null) return 'claimed';
      return last?.moves.every((move) => move === null) ? 'both-timed-out' : 'timed-out';
    case 'score':
      if (isFinished(settings.format, view)) return 'score';
      return settings.format.kind === 'open' && roundsPlayed(view) < MAX_ROUNDS ? 'stopped' : 'limit';
  }
}

export function matchWinner({ winner, why, calledOffBy }: Result, { names, you }: Viewpoint): string {
  if (why === 'cancelled')
    return calledOffBy === undefined ? 'This room was closed' : 'The match was called off';
  if (winner === null) return 'The match is a draw';
  return winner === you ? 'You win the match' : `${names[winner]} wins the match`;
}

/** Names the rule that ended the match, and gives the count, as in "Bob resigned. You won 3 out of 5." */
export function matchSummary(view: View, result: Result, viewpoint: Viewpoint): string {
  const count =
    result.why === 'cancelled' ? null : describeCount(view, viewpoint.you ?? result.winner, viewpoint);
  return [describeCause(view, result, viewpoint), count].filter(Boolean).join(' ');
}

function describeCount(view: View, seat: Seat | null, { names, you }: Viewpoint): string | null {
  const [won, played] = [view.score[seat ?? 0], roundsPlayed(view)];
  if (played === 0) return null;
  if (seat === null) return `Each won ${won} out of ${played}.`;
  return seat === you ? `You won ${won} out of ${played}.` : `${names[seat]} won ${won} out of ${played}.`;
}

function describeCause(view: View, result: Result, { names, you }: Viewpoint): string | null {
  const actor = result.calledOffBy ?? otherSeat(result.winner ?? 0);
  const [name, other] = [names[actor], names[otherSeat(actor)]];
  switch (causeOf(view, result)) {
    case 'score':
    case 'closed':
      return null;
    case 'stopped':
      return 'A player ended the match.';
    case 'limit':
      return `The match reached its limit of ${roundsPlayed(view)} rounds.`;
    case 'lot':
      return 'The score was level, so a lot decided.';
    case 'both-timed-out':
      return 'Both ran out of time twice in a row, so the leader goes on.';
    case 'resigned':
      return actor === you ? 'You resigned.' : `${name} resigned.`;
    case 'timed-out':
      return actor === you
        ? 'You ran out of time twice in a row, which loses the match whatever the score.'
        : `${name} ran out of time twice in a row, which loses the match whatever the score.`;
    case 'claimed':
      if (actor === you) return `You did not move in time, and ${other} claimed the match.`;
      return you === null
        ? `${name} stopped playing, and ${other} claimed the match.`
        : `${name} stopped playing, and you claimed the match.`;
    case 'called-off':
      return actor === you
        ? 'You called it off after waiting, so nobody wins or loses.'
        : `${name} called it off after waiting, so nobody wins or loses.`;
  }
}
