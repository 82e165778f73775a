import { Grid } from './grid.ts';

/** The evidence about one round. Each clue leans some way towards each move, and has a slot among a mixer's weights. */
export class Clues {
  readonly leanings: Grid;
  readonly slots: Uint16Array;
  count = 0;
  /** The slots used or skipped so far. */
  slotCount = 0;

  constructor(capacity: number, size: number) {
    this.leanings = new Grid(capacity, size);
    this.slots = new Uint16Array(capacity);
  }

  /** Adds a clue in the next slot, and returns its row of `leanings` to be filled in. */
  add(): number {
    if (this.count === this.slots.length) throw new RangeError(`There is room for only ${this.count} clues.`);
    this.slots[this.count] = this.slotCount++;
    return this.count++;
  }

  /** Passes over the slots of clues that have nothing to say this round. */
  skip(slots: number): void {
    this.slotCount += slots;
  }

  /** Makes room for the next round's clues. */
  clear(): void {
    this.leanings.cells.fill(0);
    this.count = this.slotCount = 0;
  }

  /** A copy that outlasts the round. */
  copy(): Clues {
    const copy = new Clues(this.count, this.leanings.width);
    copy.leanings.cells.set(this.leanings.cells.subarray(0, copy.leanings.cells.length));
    copy.slots.set(this.slots.subarray(0, this.count));
    copy.count = this.count;
    copy.slotCount = this.slotCount;
    return copy;
  }
}
