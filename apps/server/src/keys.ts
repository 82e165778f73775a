import { createHash } from 'node:crypto';

/** A key is never stored or logged: the server knows its holder by this. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}
