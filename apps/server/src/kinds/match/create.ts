import { BOT_NAMES } from '@throwdown/bots';
import type { FullNewRoom } from '@throwdown/protocol/parse';
import type { Step } from '../../engine/kind.ts';
import { hashKey } from '../../keys.ts';
import { entry } from '../../store/games.ts';
import { newRoom, type Room } from './room.ts';
import { PAST } from './schema.ts';

/** The first step of the room that somebody has asked for. */
export function createRoom(
  id: string,
  { name, key, listed, browser, past = [], ...settings }: FullNewRoom,
): Step<Room> {
  const bot = settings.opponent === 'human' ? null : { name: BOT_NAMES[settings.opponent], keyHash: null };
  const room = newRoom(id, settings, [{ name, keyHash: hashKey(key) }, bot], listed);
  if (bot === null && browser !== undefined)
    return { game: { ...room, phase: { kind: 'waiting', browserHash: hashKey(browser) } } };
  if (past.length === 0) return { game: room };
  return { game: { ...room, remembered: past.join('').length / 2 }, entries: [entry(PAST, past)] };
}
