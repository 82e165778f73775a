import { setImmediate as nextTurn } from 'node:timers/promises';
import { createBot, type Bot, type Strategy } from '@throwdown/bots';
import type { Round } from '@throwdown/protocol';
import { commitmentTo } from '@throwdown/protocol/commitment';
import type { RulesName } from '@throwdown/rules';
import { openRound, type Seal } from '../game/room.ts';
import { newSalt, secureChance } from '../secrets.ts';
import type { Change, Store } from '../store/store.ts';

/** How many of a room's rounds a bot learns from again, after a restart or a time out of memory. */
const MEMORY = 1000;

/** How many rounds it learns from before the other rooms get a turn. */
const SLICE = 20;

/** A room's bot. It is shown finished rounds only, and holds nothing that the store could not give it again. */
export class BotSeat {
  readonly #bot: Bot;
  readonly #store: Store;
  /** How far into the room's rounds it has learned. */
  #seen = 0;
  #inMatch = false;

  constructor(strategy: Strategy, rules: RulesName, store: Store) {
    this.#bot = createBot(strategy, rules, secureChance);
    this.#store = store;
  }

  /** Chooses and seals its move for the round that `change` opens. */
  async seal({ room, rounds }: Change): Promise<Seal> {
    const stored = room.played - rounds.length;
    const start = Math.max(this.#seen, room.played - MEMORY);
    const missed = start < stored ? await this.#store.rounds(room.id, start, stored - start) : [];
    for (const [index, round] of missed.entries()) {
      if (index % SLICE === 0) await nextTurn();
      this.#observe(round);
    }
    for (const round of rounds.slice(Math.max(0, start - stored))) this.#observe(round);
    this.#seen = room.played;

    const round = openRound(room);
    this.#reach(round);
    const [move, salt] = [this.#bot.choose(), newSalt()];
    return { move, salt, commitment: commitmentTo({ room: room.id, match: room.match, round, move, salt }) };
  }

  #observe({ round, moves: [theirs, own] }: Round): void {
    this.#reach(round);
    if (own !== null && theirs !== null) this.#bot.observe(own, theirs);
    this.#inMatch = true;
  }

  #reach(round: number): void {
    if (round !== 1 || !this.#inMatch) return;
    this.#bot.rematch();
    this.#inMatch = false;
  }
}
