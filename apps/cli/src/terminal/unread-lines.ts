/** The input that no question has taken yet. A withdrawn question leaves its line for the next one. */
export class UnreadLines {
  readonly #lines: AsyncIterator<string>;
  #next: Promise<IteratorResult<string>> | null = null;

  constructor(lines: AsyncIterable<string>) {
    this.#lines = lines[Symbol.asyncIterator]();
  }

  /** The next line, if `accepts` wants it. Null at the end of input, or once one of `signals` aborts. */
  take(
    signals: AbortSignal[],
    accepts: (line: string | null) => boolean = () => true,
  ): Promise<string | null> {
    if (signals.some(({ aborted }) => aborted)) return Promise.resolve(null);
    return new Promise((resolve, reject) => {
      let open = true;
      const end = (line: string | null): void => {
        open = false;
        for (const signal of signals) signal.removeEventListener('abort', withdraw);
        resolve(line);
      };
      const withdraw = (): void => end(null);
      for (const signal of signals) signal.addEventListener('abort', withdraw);

      this.#next ??= this.#lines.next();
      this.#next.then((next) => {
        const line = next.done ? null : next.value;
        if (!open || !accepts(line)) return;
        if (line !== null) this.#next = null;
        end(line);
      }, reject);
    });
  }
}
