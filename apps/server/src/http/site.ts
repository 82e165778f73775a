import type { ServerInfo } from '@throwdown/protocol';
import type { Request } from 'express';
import type { Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { FindRoom } from '../rooms/find.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Store } from '../store/store.ts';
import type { Heartbeat } from '../uptime/heartbeat.ts';
import type { Origins } from './origins.ts';

/** What the HTTP routes work with. */
export interface Site {
  rooms: Rooms;
  findRoom: FindRoom;
  store: Store;
  heartbeat: Heartbeat;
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
