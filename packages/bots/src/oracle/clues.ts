import { Grid, NO_GUESS } from './grid.ts';

/** The evidence about one round. A clue is a row with a number for each move, and has the same row in every round. */
export class Clues extends Grid {
  count = 0;

  /** Returns the next row, which is all zeros, to be filled in. */
  next(): number {
    if (this.count === this.rows) throw new RangeError(`There is room for only ${this.rows} clues.`);
    return this.count++;
  }

  /** Adds a clue that points to one move, or to none for `NO_GUESS`. */
  pointTo(move: number, size: number): void {
    const row = this.next();
    if (move !== NO_GUESS) this.set(row, move, size);
  }

  /** Adds a clue that is the same for every move. */
  pushLevel(value: number): void {
    const row = this.next();
    for (let move = 0; move < this.width; move++) this.set(row, move, value);
  }

  /** Shifts each clue so far to a mean of 0, so that it says only how the moves differ. */
  centre(): void {
    const { cells, width } = this;
    for (let start = 0; start < this.count * width; start += width) {
      let sum = 0;
      for (let cell = start; cell < start + width; cell++) sum += cells[cell] ?? 0;
      const mean = sum / width;
      for (let cell = start; cell < start + width; cell++) cells[cell] = (cells[cell] ?? 0) - mean;
    }
  }

  /** Makes room for the next round's clues. */
  clear(): void {
    this.cells.fill(0);
    this.count = 0;
  }
}
