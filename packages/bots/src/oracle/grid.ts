/** Stands where a guess would be a move, when there is nothing to go on. */
export const NO_GUESS = -1;

/** Rows of numbers, one for each move, in a single block: hundreds of small arrays would be slow and large. */
export class Grid {
  readonly rows: number;
  readonly width: number;
  readonly cells: Float32Array;

  constructor(rows: number, width: number) {
    this.rows = rows;
    this.width = width;
    this.cells = new Float32Array(rows * width);
  }

  get(row: number, move: number): number {
    return this.cells[row * this.width + move] ?? 0;
  }

  set(row: number, move: number, value: number): void {
    this.cells[row * this.width + move] = value;
  }

  add(row: number, move: number, value: number): void {
    this.set(row, move, this.get(row, move) + value);
  }

  scale(row: number, factor: number): void {
    for (let move = 0; move < this.width; move++) this.set(row, move, this.get(row, move) * factor);
  }

  sum(row: number): number {
    let sum = 0;
    for (let move = 0; move < this.width; move++) sum += this.get(row, move);
    return sum;
  }

  highest(row: number): number {
    let highest = -Infinity;
    for (let move = 0; move < this.width; move++) highest = Math.max(highest, this.get(row, move));
    return highest;
  }

  /** The move with the row's highest number, or `NO_GUESS` if several share it. */
  top(row: number): number {
    let top = 0;
    let highest = this.get(row, 0);
    for (let move = 1; move < this.width; move++) {
      const value = this.get(row, move);
      if (value < highest) continue;
      top = value > highest ? move : NO_GUESS;
      highest = value;
    }
    return top;
  }
}
