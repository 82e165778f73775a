import { pino, type DestinationStream, type Logger } from 'pino';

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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that Node and SQLite give an error, such as "EACCES" or "SQLITE_FULL". */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
