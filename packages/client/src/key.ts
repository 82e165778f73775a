import { nanoid } from 'nanoid';

/** A secret that will prove who holds a seat. Make a new one for each room, and keep it to come back. */
export function newKey(): string {
  return nanoid(24);
}
