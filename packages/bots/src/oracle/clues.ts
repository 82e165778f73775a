import { Grid } from './grid.ts';

/** The evidence about one round. A clue is a row with a number for each move, and has the same row in every round. */
export class Clues extends Grid {
  count = 0;

  /** Returns the next row, which is all zeros, to be filled in. */
  next(): number {
    if (this.count === this.rows) throw new RangeError(`There is room for only ${this.rows} clues.`);
    return this.count++;
  }

  /** Adds a clue that leans towards each move by the given amount. */
  push(leaning: (move: number) => number): void {
    const row = this.next();
    for (let move = 0; move < this.width; move++) this.set(row, move, leaning(move));
  }

  /** Shifts each clue so far to a mean of 0, so that it says only how the moves differ. */
  centre(): void {
    for (let row = 0; row < this.count; row++) {
      const mean = this.sum(row) / this.width;
      for (let move = 0; move < this.width; move++) this.add(row, move, -mean);
    }
  }

  /** Makes room for the next round's clues. */
  clear(): void {
    this.cells.fill(0);
    this.count = 0;
  }
}
