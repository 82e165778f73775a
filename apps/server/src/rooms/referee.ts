import type { Answer } from '@throwdown/protocol';
import type { Clock } from '../clock.ts';
import { DamageError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { NO_SUCH_ROOM, UNAVAILABLE } from '../refusals.ts';
import { clockDeadline, settleClock, type Time } from '../game/deadline.ts';
import { decide, HOLDS, type Decision, type RoomCommand } from '../game/decide.ts';
import type { Room } from '../game/room.ts';
import type { Step } from '../game/step.ts';
import type { Change, Store } from '../store/store.ts';
import type { Heartbeat } from '../uptime/heartbeat.ts';
import { BotSeat } from './bot-seat.ts';
import { addStep, noChange, type Retention } from './change.ts';

/** How often to start over when other servers keep changing the room first. */
const ATTEMPTS = 20;

export interface Services {
  store: Store;
  heartbeat: Heartbeat;
  clock: Clock;
  retention: Retention;
  metrics: Metrics;
  log: Log;
}

/** Those who follow rooms on this server. */
export interface Audience {
  follows(id: string): boolean;
  /** A change has been stored. */
  tell(before: Room, after: Room): void;
  /** The room has expired, or the store has gone back in time. */
  dismiss(id: string): void;
}

export interface Request {
  keyHash: string | null;
  /** Null to read the room. */
  command: RoomCommand | null;
  answer: (answer: Answer<{ room: Room }>) => void;
}

interface Ruling {
  before: Room;
  change: Change;
  /** One for each request, and null for one that cannot be judged yet. */
  answers: (Answer | null)[];
}

/** Takes one room's requests through load, decide, store, tell and acknowledge. */
export class Referee {
  readonly #id: string;
  readonly #services: Services;
  readonly #audience: Audience;
  /** As last stored or loaded. On a shared store, another server may have moved on from it. */
  #room: Room | null = null;
  /** A write that reports a failure may have been made all the same, and only a load can tell. */
  #inDoubt = false;
  #bot: BotSeat | null = null;

  constructor(id: string, services: Services, audience: Audience) {
    this.#id = id;
    this.#services = services;
    this.#audience = audience;
  }

  get deadline(): number | null {
    return this.#room && clockDeadline(this.#room, this.#services.heartbeat.time.outages);
  }

  /** Stores a new room. False if its id is taken. */
  async create(room: Room): Promise<boolean> {
    return this.#save(await this.#take(noChange(room), { room }));
  }

  /**
   * Requests that arrived together are decided in order, stored in one write and told in one view.
   * @param defer is given each claim that is due, but must wait until every server has shown that it was up
   */
  async serve(requests: readonly Request[], defer: (request: Request) => void): Promise<void> {
    let ruling: Ruling | null;
    try {
      ruling = await this.#rule(requests);
    } catch (err) {
      this.#bot = null;
      if (this.#services.heartbeat.available)
        this.#services.log.error({ err, room: this.#id }, 'A room could not be served.');
      for (const { answer } of requests) answer(UNAVAILABLE);
      return;
    }
    if (ruling === null) {
      for (const { answer } of requests) answer(NO_SUCH_ROOM);
      return;
    }
    const { before, change, answers } = ruling;
    // First, so that a client whose command is acknowledged already has the view to base its next one on.
    if (change.room !== before) this.#audience.tell(before, change.room);
    for (const [index, request] of requests.entries()) {
      const answer = answers[index];
      if (answer) request.answer(answer.ok ? { ok: true, room: change.room } : answer);
      else defer(request);
    }
  }

  async #rule(requests: readonly Request[]): Promise<Ruling | null> {
    const { store, clock } = this.#services;
    const isOnlyWriter = store.cluster === null;
    // On a shared store the room in memory may lag. It is worth a try only where a write could prove it current.
    const isWorthTrying =
      !this.#inDoubt && (isOnlyWriter || requests.some(({ command }) => command !== null));
    let cached =
      isWorthTrying && this.#room !== null && this.#room.expiresAt > clock.now() ? this.#room : null;

    for (let attempt = 0; attempt < ATTEMPTS; attempt++, cached = null) {
      const before = cached ?? (await this.#load());
      if (before === null) return null;
      const ruling = await this.#decide(before, requests);
      const isCurrent =
        ruling.change.room === before ? isOnlyWriter || cached === null : await this.#save(ruling.change);
      if (isCurrent) return ruling;
    }
    throw new Error('Other servers keep changing the room.');
  }

  async #decide(before: Room, requests: readonly Request[]): Promise<Ruling> {
    const { heartbeat } = this.#services;
    const { time } = heartbeat;
    const judgesTime =
      settleClock(before, time) !== null || requests.some(({ command }) => command?.kind === 'claim');
    const vouched = judgesTime ? await heartbeat.vouch() : time;

    let change = noChange(before);
    const timeOut = settleClock(before, vouched);
    if (timeOut !== null) change = await this.#take(change, timeOut);
    const answers: Ruling['answers'] = [];
    for (const request of requests) {
      const decision = decideRequest(change.room, request, time, vouched);
      if (decision?.ok && decision.step !== null) change = await this.#take(change, decision.step);
      answers.push(decision);
    }
    return { before, change, answers };
  }

  /** Adds a step to a change. If it opens a round, the bot's move is sealed in the same write. */
  async #take(earlier: Change, step: Step): Promise<Change> {
    const { store, clock, retention } = this.#services;
    const change = addStep(earlier, step, clock.now(), retention);
    const { phase, settings } = change.room;
    if (settings.opponent === 'human' || phase.kind !== 'playing') return change;
    this.#bot ??= new BotSeat(settings.opponent, settings.rules, store);
    return { ...change, room: { ...change.room, phase: { ...phase, seal: await this.#bot.seal(change) } } };
  }

  async #load(): Promise<Room | null> {
    const stored = await this.#services.store.load(this.#id);
    const room = stored !== null && stored.expiresAt > this.#services.clock.now() ? stored : null;
    if ((room?.version ?? 0) < (this.#room?.version ?? 0)) {
      this.#bot = null;
      this.#audience.dismiss(this.#id);
    }
    this.#inDoubt = false;
    return (this.#room = room);
  }

  async #save(change: Change): Promise<boolean> {
    const { store, heartbeat, metrics } = this.#services;
    const started = performance.now();
    try {
      if (!(await store.save(change))) {
        // The bot may have learned from a round that is not the one stored.
        this.#bot = null;
        return false;
      }
    } catch (error) {
      this.#inDoubt = true;
      if (!(error instanceof DamageError)) heartbeat.interrupt();
      throw error;
    }
    this.#room = change.room;
    metrics.storeDelay.observe((performance.now() - started) / 1000);
    metrics.rounds.inc(change.rounds.length);
    return true;
  }
}

/** A claim is judged by the time that every server has vouched for. Null if it is due, but not yet by that time. */
function decideRequest(
  room: Room,
  { keyHash, command }: Request,
  time: Time,
  vouched: Time,
): Decision | null {
  if (command === null) return HOLDS;
  if (command.kind !== 'claim') return decide(room, keyHash, command, time);
  const decision = decide(room, keyHash, command, vouched);
  return !decision.ok && decide(room, keyHash, command, { ...vouched, now: time.now }).ok ? null : decision;
}
