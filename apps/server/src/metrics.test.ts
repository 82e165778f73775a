import { once } from 'node:events';
import { createHistogram, monitorEventLoopDelay } from 'node:perf_hooks';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Metrics } from './metrics.ts';

vi.mock('node:perf_hooks', { spy: true });

it('shows a stall of the event loop to every scrape for a minute, and then no more', async () => {
  const delays = Object.assign(createHistogram(), { enable: () => true, disable: () => true });
  vi.mocked(monitorEventLoopDelay).mockReturnValue(delays);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const server = new Metrics().createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void (server.close(), vi.useRealTimers()));
  await once(server, 'listening');

  // A 10 ms timer has taken 510.
  delays.record(510e6);
  const scraped = [];
  for (const ms of [0, 0, 10_000, 59_999, 1]) {
    vi.advanceTimersByTime(ms);
    const text = await (await fetch(`http://127.0.0.1:${server.address().port}/metrics`)).text();
    scraped.push(Number(/^throwdown_event_loop_delay_seconds (.*)/m.exec(text)[1]).toFixed(1));
  }
  expect(scraped).toEqual(['0.5', '0.5', '0.5', '0.5', '0.0']);
});
