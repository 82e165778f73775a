import { fetchView } from '@throwdown/client';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { headToHeads } from '../browser/records.ts';
import { server } from '../browser/server.ts';
import { forgetSeat, seatedTickets, type SeatedTicket } from '../browser/tickets.ts';
import { t } from '../language/t.ts';
import { catchUp } from './catch-up.ts';
import { keepSeenRoom, seenRoom, type SeenRoom } from './seen-rooms.ts';
import { GROUPS, standingOf, type Standing } from './standing.ts';

export interface Game {
  ticket: SeatedTicket;
  /** Null until the room has been reached from this browser. */
  seen: SeenRoom | null;
  standing: Standing;
}

/** Beyond this many of the latest rooms, one that is known to be over is not looked up again. */
const ALWAYS_LOOKED_UP = 50;

/** The rooms in which this browser has a seat, and its records against friends. */
export class MyGames {
  records = $state.raw(headToHeads());
  #tickets = $state.raw(seatedTickets());
  readonly #seen = new SvelteMap(this.#tickets.map(({ room }) => [room, seenRoom(room)]));
  readonly #unreached = new SvelteSet<string>();
  readonly #asking = new SvelteSet<string>();
  /** Dismissed since the page was opened. Each keeps its place, with a way to undo that. */
  readonly #justDismissed = new SvelteSet<string>();

  /** By group, then the nearest deadline first, and then the last opened. */
  readonly all: Game[] = $derived(
    this.#tickets
      .flatMap((ticket) => this.#gameOf(ticket) ?? [])
      .sort((a, b) => rankOf(a) - rankOf(b) || (deadlineOf(a) ?? 1e15) - (deadlineOf(b) ?? 1e15)),
  );

  get isFailing(): boolean {
    return this.#tickets.some(({ room }) => this.#unreached.has(room));
  }

  get isAsking(): boolean {
    return this.#asking.size > 0;
  }

  async refresh(): Promise<void> {
    this.#tickets = seatedTickets();
    const due = this.#tickets.filter(
      ({ room }, index) => index < ALWAYS_LOOKED_UP || this.#seen.get(room)?.view.phase.kind !== 'over',
    );
    await Promise.all(due.map((ticket) => this.#lookUp(ticket)));
    this.records = headToHeads();
  }

  dismiss(seen: SeenRoom, isDismissed: boolean): void {
    this.#justDismissed.add(seen.view.id);
    this.#seen.set(seen.view.id, keepSeenRoom({ ...seen, isDismissed }));
  }

  async #lookUp(ticket: SeatedTicket): Promise<void> {
    const { room } = ticket;
    if (this.#asking.has(room)) return;
    this.#asking.add(room);
    const answer = await fetchView({ server, room });
    this.#asking.delete(room);
    this.#unreached.delete(room);
    if (answer.ok) {
      const { view } = answer;
      const before = seenRoom(room);
      const isDismissed = before?.isDismissed === true && before.view.version === view.version;
      this.#seen.set(room, keepSeenRoom({ view, at: Date.now(), isDismissed }));
      await catchUp(view, ticket);
    } else if (answer.code === 'no-such-room') {
      forgetSeat(room);
      this.#tickets = this.#tickets.filter((each) => each.room !== room);
    } else {
      this.#unreached.add(room);
    }
  }

  #gameOf(ticket: SeatedTicket): Game | null {
    const seen = this.#seen.get(ticket.room) ?? null;
    if (seen === null) {
      const note = this.#unreached.has(ticket.room) ? t('home.couldNotBeChecked') : t('home.checking');
      return { ticket, seen, standing: { group: 'open', note } };
    }
    if (seen.isDismissed && !this.#justDismissed.has(ticket.room)) return null;
    const standing = standingOf(seen.view, ticket.seat);
    return standing && { ticket, seen, standing };
  }
}

/** By this device's clock. */
export function deadlineOf({ seen, standing }: Game): number | null {
  return seen && standing.threat ? seen.at + standing.threat.inMs : null;
}

function rankOf({ standing }: Game): number {
  return GROUPS.indexOf(standing.group);
}
