import { refuse, type Transcript } from '@throwdown/protocol';
import type { Request, RequestHandler } from 'express';
import { currentMatch } from '../game/room.ts';
import { playersOf } from '../game/view.ts';
import { roundsOf } from '../store/history.ts';
import { sendRefusal } from './refusal.ts';
import type { Site } from './site.ts';

/** Serves one of a room's matches, from the round `?from=` on. */
export function serveTranscript(site: Site): RequestHandler<{ id: string; match: string }> {
  const { findRoom, store, limits } = site;
  return async (request, response) => {
    const address = limits.addressOf(request);
    const found = await findRoom(request.params.id, address);
    if (!found.ok) return sendRefusal(site, response, found);
    const { room } = found;

    const [match, from] = [wholeNumber(request.params.match), wholeNumber(request.query.from ?? '1')];
    if (match === null || from === null) {
      return sendRefusal(
        site,
        response,
        refuse('invalid', `${match === null ? 'The match' : '"from"'} must be a whole number.`),
      );
    }
    if (match < 1 || match > room.match) {
      return sendRefusal(
        site,
        response,
        refuse('invalid', `This room has no match ${match}. Its latest is match ${room.match}.`),
        404,
      );
    }

    const { start, count, result } =
      match === room.match ? currentMatch(room) : await store.match(room.id, match);
    const skipped = Math.min(count, Math.max(0, from - 1));
    const refusal = await limits.spend('transcriptRound', address, count - skipped);
    if (refusal !== null) return sendRefusal(site, response, refusal);
    const rounds = await roundsOf(store, room.id, start + skipped, start + count);
    const { id, settings } = room;
    response.json({
      format: 1,
      room: id,
      match,
      settings,
      players: playersOf(room),
      rounds,
      result,
    } satisfies Transcript);
  };
}

function wholeNumber(text: Request['query'][string]): number | null {
  return typeof text === 'string' && /^\d{1,15}$/.test(text) ? Number(text) : null;
}
