/** A small whole number for each of the latest rounds, by age. It starts small, because most games are short. */
export class Trail {
  values = new Uint16Array(32);
  length = 0;
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Adds the newest round's value, at age 0. A full trail drops its oldest. */
  push(value: number): void {
    if (this.length < this.#capacity) this.length++;
    if (this.length > this.values.length) this.#grow();
    this.values.copyWithin(1, 0, this.length - 1);
    this.values[0] = value;
  }

  #grow(): void {
    const grown = new Uint16Array(Math.min(this.#capacity, 2 * this.values.length));
    grown.set(this.values);
    this.values = grown;
  }
}
