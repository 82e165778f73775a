import type { Refusal, RefusalCode } from '@throwdown/protocol';
import type { Response } from 'express';
import type { HttpContext } from './context.ts';

const STATUS: Partial<Record<RefusalCode, number>> = {
  'no-such-room': 404,
  'rate-limited': 429,
  unavailable: 503,
};

export function statusOf({ code }: Refusal): number {
  return STATUS[code] ?? 400;
}

export function sendRefusal(
  { metrics }: HttpContext,
  response: Response,
  refusal: Refusal,
  status = statusOf(refusal),
): void {
  metrics.refusals.inc({ code: refusal.code });
  response.status(status).json(refusal);
}
