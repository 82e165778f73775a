export { statusChanges, viewChanges, type StatusChange, type ViewChange } from './changes.ts';
export { createRoom, fetchLive, fetchServerInfo, fetchTranscript, fetchView } from './http.ts';
export { newKey } from './key.ts';
export { inviteServer, readLink, readServer, writeLink, type Link, type RoomAddress } from './link.ts';
export { findMatch } from './quick-match.ts';
export { followRoom, type RoomClient } from './room-client.ts';
export { secondsLeft, type Connection, type RoomState } from './state.ts';
