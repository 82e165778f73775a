import { pino, type DestinationStream, type Logger } from 'pino';
import { messageOf } from './errors.ts';

export type Log = Logger;

/** JSON lines. Log a fault as `{ err }`. */
export function createLog(level: string, destination: DestinationStream): Log {
  // A database driver hangs the failed command on its error, and with it a room's hidden moves.
  const err = (error: unknown): object => ({
    message: messageOf(error),
    stack: error instanceof Error ? error.stack : undefined,
  });
  return pino(
    { level, serializers: { err }, formatters: { level: (label) => ({ level: label }) } },
    destination,
  );
}
