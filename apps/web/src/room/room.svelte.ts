import { followRoom, statusChanges, type Link, type RoomClient, type RoomState } from '@throwdown/client';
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
  /** Null when the page was opened from a spectator link, so that a player can show it without giving a move away. */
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
    this.client.subscribe((state) => this.#onState(state));
    this.client.onReaction((reacted) => {
      if (this.reveal) this.reactions.hear(reacted, this.reveal.viewpoint);
    });
  }

  get seat(): Seat | null {
    return this.state.view ? this.state.seat : (this.ticket?.seat ?? null);
  }

  /** The open round as the server has it now. Null while offline, since an outage restarts its clocks. */
  get openRound(): (Phase & { kind: 'playing' }) | null {
    const { view, connection } = this.state;
    return view?.phase.kind === 'playing' && connection === 'online' ? view.phase : null;
  }

  /** Shows a command's refusal, unless it only means that this page was behind the room. */
  async report(command: Promise<Answer>): Promise<void> {
    this.problem = null;
    const answer = await command;
    if (answer.ok || answer.code === 'stale' || answer.code === 'already-moved') return;
    this.problem =
      answer.code === 'room-full'
        ? 'Somebody else took the seat first, so you are watching.'
        : answer.message;
  }

  #onState(state: RoomState): void {
    const before = this.state;
    // The link's key holds no seat. Drop it: the link's author knows it, and would see the moves of a seat taken with it.
    if (state.view && state.seat === null && this.ticket && dropLinkKey()) {
      this.client.close();
      location.reload();
      return;
    }
    this.state = state;
    if (this.ticket && state.seat !== null && state.seat !== before.seat) {
      keepTicket(this.id, { key: this.ticket.key, seat: state.seat });
    }
    announceStatus(before, state);
    this.seals.watch(this.id, state);
    if (state.view && state.view !== before.view) this.#draw(state.view);
  }

  #draw(view: View): void {
    this.reveal ??= new Reveal(view, ({ players }) => ({ names: displayNames(players), you: this.seat }));
    this.reveal.follow(view);
  }
}

/** Tells a screen reader that the connection is back, or that the opponent has left in the middle of a match. */
function announceStatus(before: RoomState, state: RoomState): void {
  const { view, seat } = state;
  const isPlaying = seat !== null && view?.phase.kind === 'playing';
  for (const change of statusChanges(before, state)) {
    if (change.kind === 'reconnected') announcements.say('Back online.');
    if (change.kind === 'presence' && !change.isOnline && isPlaying && before.presence !== null)
      announcements.say(`${displayNames(view.players)[change.seat]} is away.`);
  }
}
