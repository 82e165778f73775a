import { BOT_NAMES } from '@throwdown/bots';
import { refuse, type Refusal } from '@throwdown/protocol';
import { parseNewRoom } from '@throwdown/protocol/parse';
import express, { Router, type Response } from 'express';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import { NO_LOBBY } from '../refusals.ts';
import { newRoom } from '../game/room.ts';
import { viewOf } from '../game/view.ts';
import { hashKey, newRoomId } from '../secrets.ts';
import { isLive } from '../store/store.ts';
import { sendRefusal } from './refusal.ts';
import type { Site } from './site.ts';
import { serveTranscript } from './transcript.ts';

/** A listed match in which nothing has happened for this long is no longer worth watching. */
const LIVE_MS = 600_000;
const LIVE_ROOMS = 20;

export function api(site: Site): Router {
  const { rooms, findRoom, store, heartbeat, limits } = site;
  const router = Router();
  const deny = (response: Response, refusal: Refusal, status?: number): void =>
    sendRefusal(site, response, refusal, status);

  router.use(async (request, response, next) => {
    response.set('cache-control', 'no-store');
    const refusal = await limits.spend('request', limits.addressOf(request));
    if (refusal === null) next();
    else deny(response, refusal);
  });

  router.get('/server', (request, response) => {
    response.json(site.infoFor(request));
  });

  // Whatever its content type says, so that a hand-written `curl -d` works. Foreign pages are stopped by origin.
  router.post(
    '/rooms',
    express.json({ limit: MAX_MESSAGE_BYTES, type: () => true, strict: false }),
    async (request, response) => {
      if (!site.origins.allows(request))
        return deny(response, refuse('invalid', 'This server takes no requests from that site.'), 403);
      const parsed = parseNewRoom(request.body);
      if (!parsed.ok) return deny(response, parsed);
      const refusal = await limits.spend('newRoom', limits.addressOf(request));
      if (refusal !== null) return deny(response, refusal);

      const { name, key, listed, ...settings } = parsed.value;
      const bot =
        settings.opponent === 'human' ? null : { name: BOT_NAMES[settings.opponent], keyHash: null };
      const room = newRoom(newRoomId(), settings, [{ name, keyHash: hashKey(key) }, bot], listed);
      const created = await rooms.create(room);
      if (created.ok) response.status(201).json({ id: room.id });
      else deny(response, created);
    },
  );

  router.get('/rooms/:id', async (request, response) => {
    const found = await findRoom(request.params.id, limits.addressOf(request));
    if (found.ok) response.json(viewOf(found.room, heartbeat.time));
    else deny(response, found);
  });

  router.get('/rooms/:id/matches/:match', serveTranscript(site));

  router.get('/live', async (_, response) => {
    if (!site.lobby) return deny(response, NO_LOBBY, 404);
    const ids = await store.live(heartbeat.time.now - LIVE_MS, LIVE_ROOMS);
    const found = await Promise.all(ids.map((id) => rooms.read(id)));
    response.json({
      rooms: found.flatMap((each) => (each.ok && isLive(each.room) ? viewOf(each.room, heartbeat.time) : [])),
    });
  });

  router.use((_, response) => deny(response, refuse('invalid', 'There is no such route.'), 404));
  return router;
}
