import {
  CALL_OFF_SECONDS,
  claimSecondsOf,
  MAX_ROUNDS,
  ROUNDS_BEFORE_A_LOT,
  type View,
} from '@throwdown/protocol';
import { describeDuration } from '../settings/duration.ts';

/** All that a player should know before the first move: whatever can end the match early, and who can see it. */
export function termsOf(view: View): string[] {
  const { settings, listed } = view;
  return [
    ...(settings.opponent === 'human' ? waitingTerms(view) : []),
    ...(settings.format.kind === 'open'
      ? [
          `Either player can end the match at any time, and the leader wins. It stops at ${MAX_ROUNDS} rounds.`,
        ]
      : []),
    ...(listed ? ['This match is listed, for anybody to watch.'] : []),
  ];
}

function waitingTerms({ settings, bout }: View): string[] {
  const { moveSeconds, friendly } = settings;
  const claimSeconds = claimSecondsOf(settings);
  const terms: string[] = [];
  if (moveSeconds !== null) {
    const time = describeDuration(moveSeconds);
    terms.push(
      bout
        ? `Move within ${time} or lose the round. Two misses in a row lose the match.`
        : `Answer a move within ${time} or lose the round. Two misses in a row lose the match.`,
    );
    if (friendly) terms.push('No clock runs until both players have come to the match.');
  } else if (claimSeconds !== null) {
    terms.push(
      `There is no clock, but a player who has locked and waited ${describeDuration(claimSeconds)} can claim the match.`,
    );
  } else {
    terms.push('Move whenever you like. Nobody loses by being away.');
  }
  if (bout)
    terms.push(`After ${ROUNDS_BEFORE_A_LOT} rounds the leader goes on, and between equals a lot decides.`);
  if (friendly) {
    terms.push(
      (moveSeconds ?? Infinity) > CALL_OFF_SECONDS
        ? `If one does not come, or leaves a move unanswered for ${describeDuration(CALL_OFF_SECONDS)}, the other can call it off with no winner.`
        : 'If one does not come, the other can call it off with no winner.',
    );
  }
  return terms;
}
