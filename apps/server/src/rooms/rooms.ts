import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Answer } from '@throwdown/protocol';
import { UNAVAILABLE } from '../refusals.ts';
import type { Room } from '../game/room.ts';
import { Referee, type Audience, type Request, type Services } from './referee.ts';

const RETRY_MS = 100;

/** A room in memory. */
interface Table {
  referee: Referee;
  inbox: Request[];
  busy: boolean;
  alarm: { at: number; cancel: () => void } | null;
}

/**
 * The rooms in memory, each with a queue of requests and an alarm for its clock. Memory is a cache: a room
 * that nobody here follows is dropped, and loaded again when it is asked for.
 */
export class Rooms {
  readonly #services: Services;
  readonly #audience: Audience;
  readonly #tables = new Map<string, Table>();
  /** The rooms to attend to once this event-loop turn's messages have all been read. */
  #due = new Set<string>();
  #creating = 0;
  #closed = false;

  constructor(services: Services, audience: Audience) {
    this.#services = services;
    this.#audience = audience;
  }

  get size(): number {
    return this.#tables.size;
  }

  async create(room: Room): Promise<Answer> {
    if (this.#closed) return UNAVAILABLE;
    this.#creating++;
    try {
      // Two of 31^10 ids are as good as never equal, and asking again draws another.
      if (await new Referee(room.id, this.#services, this.#audience).create(room)) return { ok: true };
    } catch (err) {
      this.#services.log.error({ err }, 'A room could not be created.');
    } finally {
      this.#creating--;
    }
    return UNAVAILABLE;
  }

  /** The room as it is stored, after any deadline that has passed is settled. */
  read(id: string): Promise<Answer<{ room: Room }>> {
    return new Promise((answer) => this.request(id, { keyHash: null, command: null, answer }));
  }

  request(id: string, request: Request): void {
    if (this.#closed) {
      request.answer(UNAVAILABLE);
      return;
    }
    let table = this.#tables.get(id);
    if (table === undefined) {
      table = {
        referee: new Referee(id, this.#services, this.#audience),
        inbox: [],
        busy: false,
        alarm: null,
      };
      this.#tables.set(id, table);
    }
    table.inbox.push(request);
    this.#attendSoon(id);
  }

  /** Refuses further requests, and resolves when those already made have been answered. */
  async close(): Promise<void> {
    this.#closed = true;
    while (this.#creating > 0) await nextTurn();
    for (const [id, table] of this.#tables) {
      while (table.busy || table.inbox.length > 0) await nextTurn();
      this.#setAlarm(id, table, null);
    }
  }

  /** Drops a room from memory if nobody follows it any more. */
  release(id: string): void {
    this.#attendSoon(id);
  }

  #attendSoon(id: string): void {
    if (this.#due.size === 0) setImmediate(() => this.#attend());
    this.#due.add(id);
  }

  #attend(): void {
    const due = this.#due;
    this.#due = new Set();
    for (const id of due) {
      const table = this.#tables.get(id);
      if (table === undefined || table.busy) continue;
      if (table.inbox.length > 0) {
        void this.#serve(id, table);
      } else if (!this.#audience.follows(id)) {
        this.#setAlarm(id, table, null);
        this.#tables.delete(id);
      }
    }
  }

  async #serve(id: string, table: Table): Promise<void> {
    table.busy = true;
    await table.referee.serve(table.inbox.splice(0), (request) => this.#retry(id, request));
    table.busy = false;
    this.#setAlarm(id, table, table.referee.deadline);
    if (table.inbox.length > 0 || !this.#audience.follows(id)) this.#attendSoon(id);
  }

  #retry(id: string, request: Request): void {
    this.#services.clock.after(RETRY_MS, () => {
      this.request(id, request);
      // Done when the room has been served again.
      return this.read(id);
    });
  }

  #setAlarm(id: string, table: Table, at: number | null): void {
    if (at === (table.alarm?.at ?? null)) return;
    table.alarm?.cancel();
    table.alarm = null;
    const { clock } = this.#services;
    if (at === null) return;
    const left = at - clock.now();
    const ring = (): Promise<unknown> => {
      table.alarm = null;
      return this.read(id);
    };
    // A deadline that is still in the past could not be settled yet, and is tried again after a pause.
    table.alarm = { at, cancel: clock.after(left <= 0 ? RETRY_MS : left, ring) };
  }
}
