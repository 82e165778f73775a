import { BOT_NAMES } from '@throwdown/bots';
import { refuse, type Refusal } from '@throwdown/protocol';
import { parseNewRoom } from '@throwdown/protocol/parse';
import express, { Router, type Response } from 'express';
import { MAX_MESSAGE_BYTES } from '../../limits.ts';
import { NO_LOBBY, UNAVAILABLE } from '../../refusals.ts';
import { newRoom } from '../../kinds/match/room.ts';
import { viewOf } from '../../kinds/match/view.ts';
import { hashKey } from '../../keys.ts';
import { STORED_ROOM } from '../../kinds/match/stored.ts';
import { sendRefusal } from './refusal.ts';
import type { HttpContext } from './context.ts';
import { serveTranscript } from './transcript.ts';

/** A listed match in which nothing has happened for this long is no longer worth watching. */
const LIVE_MS = 600_000;
const LIVE_ROOMS = 20;

export function api(context: HttpContext): Router {
  const { rooms, findRoom, store, heartbeat, limits } = context;
  const router = Router();
  const deny = (response: Response, refusal: Refusal, status?: number): void =>
    sendRefusal(context, response, refusal, status);

  router.use(async (request, response, next) => {
    response.set('cache-control', 'no-store');
    const refusal = await limits.spend('request', limits.addressOf(request));
    if (refusal === null) next();
    else deny(response, refusal);
  });

  router.get('/server', (request, response) => {
    response.json(context.infoFor(request));
  });

  // Whatever its content type says, so that a hand-written `curl -d` works. Foreign pages are stopped by origin.
  router.post(
    '/rooms',
    express.json({ limit: MAX_MESSAGE_BYTES, type: () => true, strict: false }),
    async (request, response) => {
      if (!context.origins.allows(request))
        return deny(response, refuse('invalid', 'This server takes no requests from that site.'), 403);
      const parsed = parseNewRoom(request.body);
      if (!parsed.ok) return deny(response, parsed);
      const refusal = await limits.spend('newRoom', limits.addressOf(request));
      if (refusal !== null) return deny(response, refusal);

      const { name, key, listed, ...settings } = parsed.value;
      const bot =
        settings.opponent === 'human' ? null : { name: BOT_NAMES[settings.opponent], keyHash: null };
      const room = newRoom(context.random.id(), settings, [{ name, keyHash: hashKey(key) }, bot], listed);
      const created = await rooms.create(room);
      // Two of 31^10 ids are as good as never equal, and asking again draws another.
      if (created.ok && created.isNew) response.status(201).json({ id: room.id });
      else deny(response, UNAVAILABLE);
    },
  );

  router.get('/rooms/:id', async (request, response) => {
    const found = await findRoom(request.params.id, limits.addressOf(request));
    if (found.ok) response.json(viewOf(found.game, heartbeat.time));
    else deny(response, found);
  });

  router.get('/rooms/:id/matches/:match', serveTranscript(context));

  router.get('/live', async (_, response) => {
    if (!context.lobby) return deny(response, NO_LOBBY, 404);
    const ids = await store.live(STORED_ROOM.name, heartbeat.time.now - LIVE_MS, LIVE_ROOMS);
    const found = await Promise.all(ids.map((id) => rooms.read(id)));
    response.json({
      rooms: found.flatMap((each) =>
        each.ok && STORED_ROOM.isLive(each.game) ? viewOf(each.game, heartbeat.time) : [],
      ),
    });
  });

  router.use((_, response) => deny(response, refuse('invalid', 'There is no such route.'), 404));
  return router;
}
