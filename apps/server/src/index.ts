export { backUp, restore, type Copied } from './backups.ts';
export type { GameEntry } from './admin/entries.ts';
export { deleteGame, listGames, partyWithPin, showGame, unlistGame } from './admin/rooms.ts';
export type { Options } from './options.ts';
export { startServer, type RunningServer } from './server.ts';
