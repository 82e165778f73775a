import { viewChanges, type ViewChange } from '@throwdown/client';
import type { View } from '@throwdown/protocol';
import type { Seat } from '@throwdown/rules';
import type { Cue } from '../browser/sound.ts';
import { t } from '../language/t.ts';
import { matchSummary, matchWinner } from './result-words.ts';
import {
  atMatchPoint,
  describeScore,
  roundMoves,
  roundReason,
  roundWinner,
  type Viewpoint,
} from './words.ts';

export interface Remark {
  text: string;
  cue: Cue;
}

/** Whether `after` reveals a round to somebody who has seen `before`. */
export function revealsRound(before: View, after: View): boolean {
  return viewChanges(before, after).some((change) => change.kind === 'revealed' && !change.isRecap);
}

/** What to announce, and which sound to play, for each thing that happened between two views. */
export function commentOn(before: View, after: View, viewpoint: Viewpoint): Remark[] {
  const changes = viewChanges(before, after);
  // An offer that comes with the ending is not announced, so that the ending's sound is the one that plays.
  const hasEnded = changes.some(({ kind }) => kind === 'ended');
  return changes
    .filter(({ kind }) => !hasEnded || kind !== 'rematch-offer')
    .flatMap((change) => remarkOn(change, after, viewpoint) ?? []);
}

function remarkOn(change: ViewChange, view: View, viewpoint: Viewpoint): Remark | null {
  switch (change.kind) {
    case 'began':
      if (change.how === 'found') return null;
      if (change.how === 'rematch') return { text: t('table.rematchBegins'), cue: 'join' };
      return {
        text:
          viewpoint.you === 1 ? t('table.youJoined') : t('table.nameJoined', { name: viewpoint.names[1] }),
        cue: 'join',
      };
    case 'revealed': {
      const { round, isRecap } = change;
      if (isRecap) return null;
      const sentences = [
        roundMoves(round, viewpoint),
        roundReason(round, viewpoint),
        roundWinner(round, viewpoint),
        t('table.scoreIs', { score: describeScore(view, viewpoint) }),
      ];
      if (atMatchPoint(view).length > 0) sentences.push(t('table.matchPoint'));
      return { text: sentences.map(sentence).join(' '), cue: cueFor(round.winner, viewpoint, 'win', 'loss') };
    }
    case 'locked': {
      const { seat, msLeft } = change;
      // A bot locks as each round opens, which is not worth announcing.
      if (view.players[seat]?.bot) return null;
      const sentences = [
        seat === viewpoint.you
          ? t('table.youLockedIn')
          : t('table.nameLockedIn', { name: viewpoint.names[seat] }),
      ];
      if (msLeft !== null) sentences.push(t('table.secondsOnClock', { seconds: Math.round(msLeft / 1000) }));
      return { text: sentences.join(' '), cue: 'lock' };
    }
    case 'ended': {
      const { result } = change;
      return {
        text: `${sentence(matchWinner(result, viewpoint))} ${matchSummary(view, result, viewpoint)}`.trim(),
        cue: cueFor(result.winner, viewpoint, 'victory', 'defeat'),
      };
    }
    case 'rematch-offer':
      if (!change.isWanted) return null;
      return {
        text:
          change.seat === viewpoint.you
            ? t('table.youAskedRematch')
            : t('table.nameAskedRematch', { name: viewpoint.names[change.seat] }),
        cue: 'lock',
      };
    // The screen shows these in a heading or an alert, which a screen reader reads by itself.
    case 'waiting':
    case 'proposed':
      return null;
  }
}

function sentence(clause: string): string {
  return t('table.clause', { clause });
}

function cueFor(winner: Seat | null, { you }: Viewpoint, won: Cue, lost: Cue): Cue {
  if (winner === null) return 'tie';
  return you === null || you === winner ? won : lost;
}
