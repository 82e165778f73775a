import { writeLink, type RoomAddress, type RoomClient } from '@throwdown/client';
import { printable } from '@throwdown/protocol';
import { ruleSetOf } from '@throwdown/rules';
import { paint } from '../colour.ts';
import { howToMove } from '../terminal/answers.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { KeptSeat, KeptSeats } from './kept-seats.ts';
import { takeTurns } from './take-turns.ts';
import { narrate } from './with-room.ts';

/** Saves a seat's key for next time. If it cannot be written, warns and answers false, so that play can go on. */
export function tryToKeep(terminal: Terminal, seats: KeptSeats, seat: KeptSeat): boolean {
  try {
    seats.keep(seat);
    return true;
  } catch (error) {
    terminal.say(paint('yellow', `Your seat cannot be saved (${printable((error as Error).message)}).`));
    return false;
  }
}

/** Plays the seat that `client` holds. `returnLink` has the key only if it could not be kept. */
export async function playSeat(
  terminal: Terminal,
  client: RoomClient,
  returnLink: RoomAddress & { key?: string },
): Promise<void> {
  const { view } = client.state;
  if (view === null) return;
  const quitting = view.settings.format.kind === 'open' ? 'end the match' : 'resign';
  terminal.say(
    howToMove(ruleSetOf(view.settings)),
    `Type q to ${quitting}. Ctrl-C leaves and keeps your seat.`,
  );
  narrate(terminal, client, returnLink);
  try {
    await takeTurns(terminal, client);
  } finally {
    if (client.state.view?.phase.kind !== 'over' && client.state.connection !== 'refused') {
      terminal.say('', 'Your seat is kept. To come back:', `  throwdown join ${writeLink(returnLink)}`);
    }
  }
}
