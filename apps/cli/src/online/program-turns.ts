import type { RoomClient, RoomState } from '@throwdown/client';
import { otherSeat, roundsPlayed, type RuleSet } from '@throwdown/rules';
import { ProgramPlayer, type SeenRound } from '../programs/program-player.ts';
import { withOutput, withTerminal } from '../terminal/open.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { orThrow } from './or-throw.ts';
import { hasEnded, isClosed } from './turn.ts';

/** Runs `use` for the person at the terminal or, given a file, for that program, which is stopped afterwards. */
export async function withPlayer(
  file: string | undefined,
  rules: RuleSet,
  use: (terminal: Terminal, program: ProgramPlayer | null) => Promise<void>,
): Promise<void> {
  if (file === undefined) return withTerminal((terminal) => use(terminal, null));
  const program = new ProgramPlayer(file, rules);
  await withOutput(async (terminal) => {
    terminal.interrupted.addEventListener('abort', () => void program.stop());
    try {
      await use(terminal, program);
    } catch (error) {
      if (!terminal.interrupted.aborted) throw error;
    } finally {
      await program.stop();
    }
  });
}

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
