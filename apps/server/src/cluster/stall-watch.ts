import type { Clock } from '../clock.ts';

const TICK_MS = 100;

/** A shorter delay is no more than a network's. */
const STALL_MS = TICK_MS + 50;

/** How long after a stall the messages that piled up in it are taken to have been read. */
const BACKLOG_MS = 250;

/** A stall this long is an outage. */
export const FREEZE_MS = 1000;

/** Notices when this process has not been running: it was suspended or busy, or the time of day leapt forwards. */
export class StallWatch {
  readonly #clock: Clock;
  readonly #onFreeze: (from: number) => void;
  #awakeAt = Infinity;
  #stall = { from: 0, readBy: 0 };
  #cancel: (() => void) | null = null;

  constructor(clock: Clock, onFreeze: (from: number) => void) {
    this.#clock = clock;
    this.#onFreeze = onFreeze;
  }

  start(): void {
    this.heardUntil();
    this.#cancel = this.#clock.after(TICK_MS, () => this.start());
  }

  stop(): void {
    this.#cancel?.();
  }

  /** The time up to which every message has been read. Just after a stall, a move that was sent in it may still wait. */
  heardUntil(): number {
    const [from, now] = [this.#awakeAt, this.#clock.now()];
    this.#awakeAt = now;
    if (now - from >= FREEZE_MS) this.#onFreeze(from);
    else if (now - from > STALL_MS) this.#stall = { from, readBy: now + BACKLOG_MS };
    return now < this.#stall.readBy ? this.#stall.from : now;
  }
}
