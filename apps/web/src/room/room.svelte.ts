import { followRoom, type Link, type RoomClient, type RoomState } from '@throwdown/client';
import { displayNames, type Answer, type Phase, type View } from '@throwdown/protocol';
import type { Seat } from '@throwdown/rules';
import { announcements } from '../browser/announcements.svelte.ts';
import { dropLinkKey, keepTicket, ticketFor, type Ticket } from '../browser/tickets.ts';
import { Seals } from '../proof/seals.svelte.ts';
import { Reveal } from '../table/reveal.svelte.ts';
import { Reactions } from './reactions.svelte.ts';

/** One room, as this tab follows it. */
export class Room {
  readonly id: string;
  /** Null by a link for watching, so that a player can put it on a big screen without giving a move away. */
  readonly ticket: Ticket | null;
  readonly client: RoomClient;
  readonly seals = new Seals();
  readonly reactions = new Reactions();
  state: RoomState;
  /** Null until there is a view to draw. */
  reveal = $state<Reveal | null>(null);
  /** Why the last command was refused. */
  problem = $state<string | null>(null);

  /** `first` is the view that came with the HTML, which is drawn while the connection is being made. */
  constructor(link: Link, first: View | null) {
    this.id = link.room;
    this.ticket = link.watch ? null : ticketFor(link);
    this.client = followRoom({ ...link, key: this.ticket?.key });
    this.state = $state.raw(this.client.state);
    if (first) this.#draw(first);
    this.client.subscribe((state) => this.#learn(state));
    this.client.onReaction((reacted) => {
      if (this.reveal) this.reactions.hear(reacted, this.reveal.cast);
    });
  }

  get seat(): Seat | null {
    return this.state.view ? this.state.seat : (this.ticket?.seat ?? null);
  }

  /** The open round as the server has it now. Offline there is no telling, since an outage restarts its clocks. */
  get openRound(): (Phase & { kind: 'playing' }) | null {
    const { view, connection } = this.state;
    return view?.phase.kind === 'playing' && connection === 'online' ? view.phase : null;
  }

  /** Shows a command's refusal, unless the next view says it better. */
  async report(command: Promise<Answer>): Promise<void> {
    this.problem = null;
    const answer = await command;
    if (answer.ok || answer.code === 'stale' || answer.code === 'already-moved') return;
    this.problem =
      answer.code === 'room-full'
        ? 'Somebody else took the seat first, so you are watching.'
        : answer.message;
  }

  #learn(state: RoomState): void {
    const before = this.state;
    // Whoever wrote the link knows its key, and would be told every move of a seat that was taken with it.
    if (state.view && state.seat === null && this.ticket && dropLinkKey()) {
      this.client.close();
      location.reload();
      return;
    }
    this.state = state;
    if (this.ticket && state.seat !== null && state.seat !== before.seat) {
      keepTicket(this.id, { key: this.ticket.key, seat: state.seat });
    }
    const rival = state.seat === 0 ? 1 : 0;
    if (
      state.seat !== null &&
      state.view?.phase.kind === 'playing' &&
      before.presence?.online[rival] &&
      state.presence?.online[rival] === false
    ) {
      announcements.say(`${displayNames(state.view.players)[rival]} is away.`);
    }
    this.seals.watch(this.id, state);
    if (state.view && state.view !== before.view) this.#draw(state.view);
  }

  #draw(view: View): void {
    this.reveal ??= new Reveal(view, ({ players }) => ({ names: displayNames(players), you: this.seat }));
    this.reveal.follow(view);
  }
}
