import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { manualClock } from '../support/clock.ts';
import { Machine } from './machine.ts';

/** Servers, their store, the network between them, and time. Nothing in it moves unless it is told to. */
export class World {
  // A fixed start, so that nothing depends on the day of the run.
  clock = manualClock(1e12);
  machines = [];
  storeAway = false;
  /** The rooms that have been written to since they were last read for a check. */
  written = new Set();
  /** Every seal that has been stored, by room, match and position. A later write of the same step can erase one. */
  seals = new Map();
  /** Broadcasts on their way from one server to another. */
  broadcasts = [];

  /** `plant` stands between each server and the store, and `suffer` hears of each write that goes wrong. */
  constructor({ store, dice, shared, plant, suffer }) {
    Object.assign(this, { store, dice, shared, plant, suffer });
  }

  get living() {
    return this.machines.filter(({ alive }) => alive);
  }

  get complete() {
    return this.living.length === (this.shared ? 2 : 1);
  }

  /** Gives the world the salts, the bots' chance and the plain timers, until the returned function is called. */
  takeOver() {
    const { randomInt, randomBytes } = crypto;
    const { setTimeout } = globalThis;
    const use = (sources, timer) => {
      Object.assign(crypto, sources);
      syncBuiltinESMExports();
      globalThis.setTimeout = timer;
    };
    const { below } = this.dice;
    const seededBytes = (length) => Buffer.from(Array.from({ length }, () => below(256)));
    use({ randomInt: below, randomBytes: seededBytes }, (task, ms) => {
      this.after(ms, task);
      return { unref: () => ({}) };
    });
    return () => use({ randomInt, randomBytes }, setTimeout);
  }

  async startMachine() {
    const machine = new Machine(this);
    await machine.start(this.living.length === 0);
    this.machines = [...this.living, machine];
  }

  after(ms, task) {
    // As in Node, a timer takes at least a millisecond.
    return this.clock.after(Math.max(1, ms), () => {
      task();
      return this.settle();
    });
  }

  /** Resolves when no server has anything left to do at this instant. */
  async settle() {
    do await nextTurn();
    while (process.getActiveResourcesInfo().includes('Immediate'));
  }

  noteWrite({ id, match, played, phase }, isStored) {
    this.written.add(id);
    if (isStored && phase.seal) this.seals.set(`${id}:${match}:${played}`, phase.seal);
  }

  broadcast(from, deliver) {
    if (this.storeAway || !from.alive) return;
    for (const to of this.living) if (to !== from) this.broadcasts.push({ from, to, deliver });
  }

  /** Delivers some of the broadcasts, in any order. */
  relay(count) {
    for (let left = count; left > 0 && this.broadcasts.length > 0; left--) {
      const { to, deliver } = this.dice.draw(this.broadcasts);
      if (to.alive) deliver(to.io);
    }
  }

  loseBroadcasts(machine) {
    this.broadcasts = this.broadcasts.filter(({ from }) => from !== machine);
  }

  cutStore() {
    this.storeAway = true;
    this.broadcasts = [];
    for (const machine of this.living) machine.drop();
  }
}
