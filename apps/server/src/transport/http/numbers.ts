import { refuse } from '@throwdown/protocol';
import type { Request } from 'express';

export const BAD_FROM = refuse('invalid', '"from" must be a whole number.');

/** Reads a part of a path or a query. Null if it is anything else. */
export function readWholeNumber(text: Request['query'][string]): number | null {
  return typeof text === 'string' && /^\d{1,15}$/.test(text) ? Number(text) : null;
}
