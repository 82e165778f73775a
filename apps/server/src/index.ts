export { backUp, restore, type Copied } from './backups.ts';
export type { Options } from './options.ts';
export { startServer, type RunningServer } from './server.ts';
