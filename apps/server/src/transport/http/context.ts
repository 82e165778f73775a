import type { ServerInfo } from '@throwdown/protocol';
import type { Request } from 'express';
import type { Clock } from '../../clock.ts';
import type { Limits } from '../../limits.ts';
import type { Log } from '../../log.ts';
import type { Metrics } from '../../metrics.ts';
import type { Random } from '../../random.ts';
import type { Service } from '../../service.ts';
import type { Store } from '../../store/store.ts';
import type { Origins } from './origins.ts';

/** What the HTTP routes work with. */
export interface HttpContext extends Service {
  /** The time of day. */
  clock: Clock;
  random: Random;
  store: Store;
  limits: Limits;
  origins: Origins;
  metrics: Metrics;
  log: Log;
  lobby: boolean;
  trustProxy: number;
  pageFolder: string | null;
  infoFor(request: Request): ServerInfo;
  localUrlFor(request: Request): string | null;
}
