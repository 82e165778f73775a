import { resultAfter, type Result } from '@throwdown/protocol';
import { addRound, emptyTally, judge, ruleSetOf, type Move, type Pair } from '@throwdown/rules';
import type { Step } from '../../engine/kind.ts';
import { entry } from '../../store/games.ts';
import { currentMatch, OPEN_ROUND, openRound, type Over, type Room, type Seal } from './room.ts';
import { MATCHES, ROUNDS } from './schema.ts';

export function over({ winner, why }: Result): Over {
  return { kind: 'over', winner, why, rematch: [false, false], proposal: null };
}

/** Reveals the open round, then opens the next or ends the match. */
export function finishRound(room: Room, moves: Pair<Move | null>, seal: Seal | null): Step<Room> {
  const { winner, reason } = judge(ruleSetOf(room.settings), moves);
  const proof = seal && { commitment: seal.commitment, salt: seal.salt };
  const round = { round: openRound(room), moves, winner, reason, proof };
  const tally = addRound(room.tally, winner);
  const result = resultAfter(room.settings.format, tally, round, room.last);
  const phase = result === null ? OPEN_ROUND : over(result);
  return {
    game: { ...room, tally, last: round, played: room.played + 1, phase },
    entries: [entry(ROUNDS, round)],
  };
}

export function startRematch(room: Room): Step<Room> {
  return {
    game: { ...room, match: room.match + 1, tally: emptyTally(), last: null, phase: OPEN_ROUND },
    entries: [entry(MATCHES, currentMatch(room))],
  };
}
