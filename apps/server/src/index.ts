export type { Options } from './options.ts';
export { startServer, type RunningServer } from './server.ts';
export { backUp, restore, type Copied } from './store/backup.ts';
