/** Whole seconds left of a span that the server gave. Make one while a component is being set up. */
export class Countdown {
  #now = $state(0);
  readonly #span: () => { ms: number; from: number };

  /** `from` is by `performance.now()`, and never the time of day, which a device can have wrong. */
  constructor(span: () => { ms: number; from: number }) {
    this.#span = span;
    $effect(() => {
      const ticker = setInterval(() => (this.#now = performance.now()), 200);
      return () => clearInterval(ticker);
    });
  }

  get seconds(): number {
    const { ms, from } = this.#span();
    return Math.max(0, Math.ceil((ms - Math.max(0, this.#now - from)) / 1000));
  }

  /** As in "0:07" or "1:00:00". */
  get digits(): string {
    const { seconds } = this;
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const two = (part: number): string => String(part).padStart(2, '0');
    return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }
}
