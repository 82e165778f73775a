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
    const { cells, width } = this;
    for (let start = 0; start < this.count * width; start += width) {
      let sum = 0;
      for (let cell = start; cell < start + width; cell++) sum += cells[cell] ?? 0;
      for (let cell = start; cell < start + width; cell++) cells[cell] = (cells[cell] ?? 0) - sum / width;
    }
  }

  /** Makes room for the next round's clues. */
  clear(): void {
    this.cells.fill(0);
    this.count = 0;
  }
}
