// Loaded into every server ahead of its own code, so that all are measured in one way.
import { Session } from 'node:inspector/promises';

export interface Readings {
  /** User and system seconds, on all threads. */
  cpu: number;
  /** Bytes, after garbage collection. `peak` is the most that has ever been resident. */
  memory: { resident: number; heap: number; peak: number };
}

function cpu(): Readings['cpu'] {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function memory(): Promise<Readings['memory']> {
  // Unlike `gc()`, this also gives the freed pages back, so the resident size does not depend on past garbage.
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // Disconnecting from within the inspector's own answer would deadlock.
  await new Promise(setImmediate);
  session.disconnect();
  const { rss, heapUsed } = process.memoryUsage();
  return { resident: rss, heap: heapUsed, peak: process.resourceUsage().maxRSS * 1024 };
}

process.on('message', (asked: keyof Readings) => {
  void Promise.resolve({ cpu, memory }[asked]()).then((reading) => process.send?.(reading));
});
process.on('disconnect', () => process.exit());
