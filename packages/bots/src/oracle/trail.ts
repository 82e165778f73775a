/** A small whole number for each of the latest rounds, by age. It starts small, because most games are short. */
export class Trail<Values extends Uint8Array | Uint16Array> {
  values: Values;
  length = 0;
  readonly #Values: new (length: number) => Values;
  readonly #capacity: number;

  constructor(Values: new (length: number) => Values, capacity: number) {
    this.values = new Values(32);
    this.#Values = Values;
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
    const grown = new this.#Values(Math.min(this.#capacity, 6 * this.values.length));
    grown.set(this.values);
    this.values = grown;
  }
}
