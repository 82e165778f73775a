import { setImmediate as nextTurn } from 'node:timers/promises';
import { createBot, type Bot } from '@throwdown/bots';
import type { Round } from '@throwdown/protocol';
import { commitmentTo } from '@throwdown/protocol/commitment';
import { ruleSetOf } from '@throwdown/rules';
import type { Finisher } from '../../engine/kind.ts';
import type { Random } from '../../random.ts';
import { recordsIn, type Change } from '../../store/games.ts';
import type { Store } from '../../store/store.ts';
import { openRound, type Room, type Seal } from './room.ts';
import { ROUNDS } from './schema.ts';
import { readRounds } from './stored.ts';

/** How many of a room's rounds a bot learns from again, after a restart or a time out of memory. */
const MEMORY = 1000;

/** How many rounds it learns from before the other rooms get a turn. */
const SLICE = 20;

/** A room's bot, if it has one. It is shown finished rounds only. */
export class BotSeat implements Finisher<Room> {
  readonly #store: Store;
  readonly #random: Random;
  #bot: Bot | null = null;
  /** How far into the room's rounds it has learned. */
  #seen = 0;
  #isInMatch = false;

  constructor(store: Store, random: Random) {
    this.#store = store;
    this.#random = random;
  }

  /** If the change opens a round, the bot's move is sealed in the same write. */
  finish({ game: room, entries }: Change<Room>): Room | Promise<Room> {
    const { settings, phase } = room;
    if (settings.opponent === 'human' || phase.kind !== 'playing' || phase.seal !== null) return room;
    const bot = (this.#bot ??= createBot(settings.opponent, ruleSetOf(settings), this.#random.chance));
    return this.#learn(bot, room, recordsIn(entries, ROUNDS)).then(() => ({
      ...room,
      phase: { ...phase, seal: this.#seal(bot, room) },
    }));
  }

  /** @param unstored the room's last rounds, which are not in the store yet */
  async #learn(bot: Bot, room: Room, unstored: readonly Round[]): Promise<void> {
    const stored = room.played - unstored.length;
    const start = Math.max(this.#seen, room.played - MEMORY);
    for (const [index, round] of (await readRounds(this.#store, room.id, start, stored)).entries()) {
      if (index % SLICE === 0) await nextTurn();
      this.#observe(bot, round);
    }
    for (const round of unstored.slice(Math.max(0, start - stored))) this.#observe(bot, round);
    this.#seen = room.played;
  }

  #seal(bot: Bot, room: Room): Seal {
    const round = openRound(room);
    this.#noticeRematch(bot, round);
    const [move, salt] = [bot.choose(), this.#random.salt()];
    return { move, salt, commitment: commitmentTo({ room: room.id, match: room.match, round, move, salt }) };
  }

  #observe(bot: Bot, { round, moves: [theirs, own] }: Round): void {
    this.#noticeRematch(bot, round);
    if (own !== null && theirs !== null) bot.observe(own, theirs);
    this.#isInMatch = true;
  }

  #noticeRematch(bot: Bot, round: number): void {
    if (round !== 1 || !this.#isInMatch) return;
    bot.rematch();
    this.#isInMatch = false;
  }
}
