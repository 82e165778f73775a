import { createServer, type Server } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const [PERIOD_MS, PERIODS] = [10_000, 6];

/** What a server counts as it works. */
export class Metrics {
  readonly #registry = new Registry();
  readonly rounds = new Counter(this.#named('rounds_total', 'Rounds finished and stored.'));
  readonly refusals = new Counter({
    ...this.#named('refusals_total', 'Refusals, by code.'),
    labelNames: ['code'],
  });
  readonly partyEvents = new Counter({
    ...this.#named('party_events_total', 'What has happened in parties, by type.'),
    labelNames: ['type'],
  });
  readonly storeDelay = new Histogram({
    ...this.#named('store_write_seconds', 'From asking the store to write a change until it has.'),
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2],
  });

  /** Reports `read()` at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.#named(name, help), collect: () => gauge.set(read()) });
  }

  /** A server for Prometheus to scrape, which is not yet listening. */
  createServer(): Server {
    const delay = monitorEventLoopDelay({ resolution: 10 });
    const late = (): number => Math.max(0, delay.percentile(99) / 1e9 - 0.01);
    // Time and not a scrape starts a new period, so that two scrapers see the same.
    let earlier: number[] = [];
    const periods = setInterval(() => {
      earlier = [...earlier, late()].slice(-PERIODS);
      delay.reset();
    }, PERIOD_MS).unref();
    this.gauge(
      'event_loop_delay_seconds',
      'The 99th percentile of how late a 10 ms timer fired, in the worst 10 s of the last minute.',
      () => Math.max(late(), ...earlier),
    );
    this.gauge('resident_memory_bytes', 'Memory held by the process.', () => process.memoryUsage.rss());
    const server = createServer((request, response) => {
      if (request.url !== '/metrics') response.writeHead(404).end('Metrics are at /metrics.\n');
      else
        void this.#registry
          .metrics()
          .then((text) => response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text));
    });
    return server
      .on('listening', () => delay.enable())
      .on('close', () => {
        delay.disable();
        clearInterval(periods);
      });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `throwdown_${name}`, help, registers: [this.#registry] };
  }
}
