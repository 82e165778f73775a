import type { RoomClient, RoomState } from '@throwdown/client';
import { otherSeat, roundsPlayed } from '@throwdown/rules';
import type { ProgramPlayer, SeenRound } from '../programs/program-player.ts';
import { orThrow } from './or-throw.ts';
import { hasEnded, isClosed } from './turn.ts';

/** Plays the seat that `client` holds with a program's moves, until the match ends. */
export async function takeProgramTurns(client: RoomClient, program: ProgramPlayer): Promise<void> {
  const isDone = (state: RoomState): boolean => hasEnded(state) || isClosed(state);
  for (;;) {
    const state = await client.until((each) => isDone(each) || isReady(each));
    if (isDone(state)) return;
    const move = await program.moveAfter(seenRounds(state));
    // The clock may have ended the round meanwhile, and the move must not go into the next one.
    if (!isReady(client.state) || client.state.rounds.length !== state.rounds.length) continue;
    const answer = await client.move(move);
    if (answer.ok || !['stale', 'already-moved'].includes(answer.code)) orThrow(answer);
  }
}

/** Whether a move is due, and all the rounds before it have been fetched. */
function isReady({ canMove, view, rounds }: RoomState): boolean {
  return canMove && view !== null && rounds.length === roundsPlayed(view);
}

function seenRounds({ rounds, seat }: RoomState): SeenRound[] {
  return seat === null ? [] : rounds.map(({ moves }) => [moves[seat], moves[otherSeat(seat)]]);
}
