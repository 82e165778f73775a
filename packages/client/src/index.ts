export { createRoom, fetchLive, fetchServerInfo, fetchTranscript, fetchView } from './http.ts';
export { newKey } from './key.ts';
export { inviteServer, readLink, readServer, writeLink, type Link, type RoomAddress } from './link.ts';
export { findMatch } from './quick-match.ts';
export { followRoom, type RoomClient } from './room-client.ts';
export type { Connection, RoomState } from './state.ts';
