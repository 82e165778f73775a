import type { Cue, Outcome, Reaction, Tell } from '@throwdown/bots/tells';
import { percent } from '../language/formats.ts';
import { moveName } from '../language/rules.ts';
import { t } from '../language/t.ts';

// Each case is a whole sentence, since languages order and inflect the parts differently.

const REACTIONS: Record<Cue, Record<Reaction, (count: number, total: number) => string>> = {
  any: {
    repeat: (count, total) => t('tells.youRepeatYourMove', { count, total }),
    change: (count, total) => t('tells.youChangeYourMove', { count, total }),
    'beat-own': (count, total) => t('tells.youPlayWhatBeats', { count, total }),
    'lose-to-own': (count, total) => t('tells.youPlayWhatYour', { count, total }),
    copy: (count, total) => t('tells.youCopyYourOpponents', { count, total }),
    'beat-theirs': (count, total) => t('tells.youPlayWhatBeatsYour', { count, total }),
    'lose-to-theirs': (count, total) => t('tells.youPlayWhatYourOpponents', { count, total }),
  },
  win: {
    repeat: (count, total) => t('tells.afterWinYouRepeat', { count, total }),
    change: (count, total) => t('tells.afterWinYouChange', { count, total }),
    'beat-own': (count, total) => t('tells.afterWinYouPlay', { count, total }),
    'lose-to-own': (count, total) => t('tells.afterWinYouPlayWhat', { count, total }),
    copy: (count, total) => t('tells.afterWinYouPlayWhatYou', { count, total }),
    'beat-theirs': (count, total) => t('tells.afterWinYouPlayWhatBeats', { count, total }),
    'lose-to-theirs': (count, total) => t('tells.afterWinYouPlayWhatYour', { count, total }),
  },
  loss: {
    repeat: (count, total) => t('tells.afterLossYouRepeat', { count, total }),
    change: (count, total) => t('tells.afterLossYouChange', { count, total }),
    'beat-own': (count, total) => t('tells.afterLossYouPlay', { count, total }),
    'lose-to-own': (count, total) => t('tells.afterLossYouPlayWhat', { count, total }),
    copy: (count, total) => t('tells.afterLossYouPlayWhatJust', { count, total }),
    'beat-theirs': (count, total) => t('tells.afterLossYouPlayWhatBeats', { count, total }),
    'lose-to-theirs': (count, total) => t('tells.afterLossYouPlayWhatYour', { count, total }),
  },
  tie: {
    repeat: (count, total) => t('tells.afterTieYouRepeat', { count, total }),
    change: (count, total) => t('tells.afterTieYouChange', { count, total }),
    'beat-own': (count, total) => t('tells.afterTieYouPlay', { count, total }),
    'lose-to-own': (count, total) => t('tells.afterTieYouPlayWhat', { count, total }),
    copy: (count, total) => t('tells.afterTieYouCopy', { count, total }),
    'beat-theirs': (count, total) => t('tells.afterTieYouPlayWhatBeats', { count, total }),
    'lose-to-theirs': (count, total) => t('tells.afterTieYouPlayWhatYour', { count, total }),
  },
  double: {
    repeat: (count, total) => t('tells.afterSameMoveTwice', { count, total }),
    change: (count, total) => t('tells.afterSameMoveTwiceYou', { count, total }),
    'beat-own': (count, total) => t('tells.afterSameMoveTwiceYouPlay', { count, total }),
    'lose-to-own': (count, total) => t('tells.afterSameMoveTwiceYouPlayWhat', { count, total }),
    copy: (count, total) => t('tells.afterSameMoveTwiceYouCopy', { count, total }),
    'beat-theirs': (count, total) => t('tells.afterSameMoveTwiceYouPlayWhatBeats', { count, total }),
    'lose-to-theirs': (count, total) => t('tells.afterSameMoveTwiceYouPlayWhatYour', { count, total }),
  },
};

const AFTER_OUTCOME: Record<Outcome, (move: string, count: number, total: number) => string> = {
  win: (move, count, total) => t('tells.afterWinYouPlayMove', { move, count, total }),
  loss: (move, count, total) => t('tells.afterLossYouPlayMove', { move, count, total }),
  tie: (move, count, total) => t('tells.afterTieYouPlayMove', { move, count, total }),
};

const REACTION_CURES: Record<Reaction, (share: string) => string> = {
  repeat: (share) => t('tells.repeatYourMoveOnly', { share }),
  change: (share) => t('tells.letYourMoveRepeat', { share }),
  'beat-own': (share) => t('tells.playWhatBeatsYour', { share }),
  'lose-to-own': (share) => t('tells.playWhatYourOwn', { share }),
  copy: (share) => t('tells.copyYourOpponentsLast', { share }),
  'beat-theirs': (share) => t('tells.playWhatBeatsYourOpponents', { share }),
  'lose-to-theirs': (share) => t('tells.playWhatYourOpponents', { share }),
};

export function describeHabit({ habit, count, total }: Tell): string {
  if (habit.kind === 'reaction') return REACTIONS[habit.after][habit.reaction](count, total);
  if (habit.kind === 'cycle')
    return t('tells.youRepeatYourselfEvery', { rounds: habit.moves.length, count, total });
  const move = moveName(habit.move);
  switch (habit.kind) {
    case 'favourite':
      return t('tells.youFavourMoveCount', { move, count, total });
    case 'avoided':
      return count === total
        ? t('tells.youNeverPlayMove', { move, total })
        : t('tells.youAvoidMoveOnly', { move, count: total - count, total });
    case 'opening':
      return t('tells.youOpenMatchMove', { move, count, total });
    case 'after-outcome':
      return AFTER_OUTCOME[habit.after](move, count, total);
    case 'after-moves': {
      const [first = '', second] = habit.after.map((each) => moveName(each));
      return second === undefined
        ? t('tells.afterFirstYouPlay', { first, move, count, total })
        : t('tells.afterFirstThenSecond', { first, second, move, count, total });
    }
  }
}

/** How to stop a habit. It is shown right under the habit, and so need not say again when that shows. */
export function describeCure({ habit, cure }: Tell): string {
  if (habit.kind === 'cycle') {
    const moves = habit.moves.map((move) => moveName(move)).join(t('rules.comma'));
    return t('tells.yourCycleMovesBreak', { moves });
  }
  if (cure.share < 0.005) return t('tells.stopAltogetherPerfectPlay');
  const share = percent(cure.share);
  if (habit.kind === 'reaction') return REACTION_CURES[habit.reaction](share);
  const move = moveName(habit.move);
  if (habit.kind === 'avoided') return t('tells.bringMoveBackPlay', { move, share });
  if (habit.kind === 'favourite') return t('tells.playMoveOnlyAbout', { move, share });
  return t('tells.pointPlayMoveOnly', { move, share });
}
