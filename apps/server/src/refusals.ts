import { refuse } from '@throwdown/protocol';

export const NO_SUCH_ROOM = refuse(
  'no-such-room',
  'There is no such room. The link may be wrong, or the room may have expired.',
);

export const UNAVAILABLE = refuse(
  'unavailable',
  'The server cannot reach its games just now. Try again in a moment.',
);

export const NO_LOBBY = refuse(
  'invalid',
  'This server has no quick match and no list of matches. Play by link instead.',
  'no-lobby',
);
