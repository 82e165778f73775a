import type Database from 'libsql';

interface Write {
  /** It may be run again after a rollback. */
  run: () => unknown;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/**
 * Puts the writes that are asked for together in one transaction, since a commit costs more than a write.
 * Games do ask together, since they are all served at the end of an event-loop turn.
 */
export class GroupCommit {
  readonly #db: Database.Database;
  readonly #explain: (error: unknown) => unknown;
  #waiting: Write[] = [];

  constructor(db: Database.Database, explain: (error: unknown) => unknown) {
    this.#db = db;
    this.#explain = explain;
  }

  /** Resolves with what `run` returned, once that is committed. */
  write<T>(run: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.#db.open) throw new Error('The store is closed.');
      const write = { run, resolve: resolve as Write['resolve'], reject };
      if (this.#waiting.push(write) === 1) process.nextTick(() => this.flush());
    });
  }

  flush(): void {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length > 0) this.#commit(writes);
  }

  #commit(writes: Write[]): void {
    let results: unknown[] | undefined;
    let begun = false;
    try {
      this.#db.exec('BEGIN IMMEDIATE');
      begun = true;
      results = writes.map(({ run }) => run());
      this.#db.exec('COMMIT');
    } catch (error) {
      if (begun && this.#db.inTransaction) this.#db.exec('ROLLBACK');
      // One game on a damaged page must not take the others' writes with it.
      const oneFailed = begun && results === undefined && writes.length > 1;
      for (const write of writes) {
        if (oneFailed) this.#commit([write]);
        else write.reject(this.#explain(error));
      }
      return;
    }
    for (const [index, { resolve }] of writes.entries()) resolve(results[index]);
  }
}
