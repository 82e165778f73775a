import type { RoomAddress, RoomClient, RoomState } from '@throwdown/client';
import { isQuit } from '../terminal/answers.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { hasEnded } from './turn.ts';
import { narrate } from './visit.ts';

/** Watches through rematches until the spectator quits. Once piped input has run out, the match's end is enough. */
export async function spectate(terminal: Terminal, client: RoomClient, address: RoomAddress): Promise<void> {
  terminal.say('You are watching. Type q to stop.');
  narrate(terminal, client, address);
  while (!isClosed(client.state)) {
    const ended = hasEnded(client.state);
    const movedOn = new AbortController();
    const unsubscribe = client.subscribe((state) => {
      if (isClosed(state) || hasEnded(state) !== ended) movedOn.abort();
    });
    const answer = await terminal.ask({
      prompt: '',
      signal: movedOn.signal,
      accepts: (line) => line !== null || ended,
    });
    unsubscribe();
    if (answer === null ? !movedOn.signal.aborted : isQuit(answer)) return;
  }
}

function isClosed({ connection, view }: RoomState): boolean {
  const cancelled = view?.phase.kind === 'over' && view.phase.why === 'cancelled';
  return cancelled || connection === 'refused' || connection === 'closed';
}
