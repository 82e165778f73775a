/** How many rounds Oracle can look back on. */
export const WINDOW = 1000;

/** A byte for each of the latest rounds, by age. It starts small, because most games are short. */
export class Trail {
  bytes = new Uint8Array(32);
  length = 0;

  /** Adds the newest round's byte, at age 0. */
  push(byte: number): void {
    this.extend();
    this.bytes.copyWithin(1, 0, this.length - 1);
    this.bytes[0] = byte;
  }

  /** Adds a zero at the oldest end, unless the window is full. */
  extend(): void {
    if (this.length < WINDOW) this.length++;
    if (this.length <= this.bytes.length) return;
    const grown = new Uint8Array(Math.min(WINDOW, 2 * this.bytes.length));
    grown.set(this.bytes);
    this.bytes = grown;
  }
}
