import { resultAfter, type Result, type Round } from '@throwdown/protocol';
import { addRound, emptyTally, judge, ruleSetOf, type Move, type Pair } from '@throwdown/rules';
import {
  currentMatch,
  OPEN_ROUND,
  openRound,
  type MatchRecord,
  type Over,
  type Room,
  type Seal,
} from './room.ts';

/** One change to a room: its new head, and what it adds to the history. */
export interface Step {
  room: Room;
  round?: Round;
  match?: MatchRecord;
}

export function over({ winner, why }: Result): Over {
  return { kind: 'over', winner, why, rematch: [false, false], proposal: null };
}

/** Reveals the open round, then opens the next or ends the match. */
export function finishRound(room: Room, moves: Pair<Move | null>, seal: Seal | null): Step {
  const { winner, reason } = judge(ruleSetOf(room.settings), moves);
  const proof = seal && { commitment: seal.commitment, salt: seal.salt };
  const round = { round: openRound(room), moves, winner, reason, proof };
  const tally = addRound(room.tally, winner);
  const result = resultAfter(room.settings.format, tally, round, room.last);
  const phase = result === null ? OPEN_ROUND : over(result);
  return { room: { ...room, tally, last: round, played: room.played + 1, phase }, round };
}

export function startRematch(room: Room): Step {
  return {
    room: { ...room, match: room.match + 1, tally: emptyTally(), last: null, phase: OPEN_ROUND },
    match: currentMatch(room),
  };
}
