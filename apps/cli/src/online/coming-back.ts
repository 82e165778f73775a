// What a player needs to come back to a room or a party: their key on disk, and the command to type.
import { printable } from '@throwdown/protocol';
import { paint } from '../colour.ts';
import type { ProgramPlayer } from '../programs/program-player.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { KeptSeat, KeptSeats } from './kept-seats.ts';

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

/** The end of the command that brings a player back. */
export function rejoinFlags(name: string | null, program: ProgramPlayer | null): string {
  return `${name === null ? '' : ` --name ${quoted(name)}`}${program ? ` --program ${quoted(program.file)}` : ''}`;
}

/** As one word of a shell command. */
function quoted(text: string): string {
  const word = printable(text);
  if (/^[\w./-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
