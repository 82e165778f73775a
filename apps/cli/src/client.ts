// What the installed package exports. Each name here is a promise to bot authors, so there are few.
export {
  createRoom,
  fetchTranscript,
  fetchView,
  followRoom,
  newKey,
  readLink,
  writeLink,
  type Connection,
  type Link,
  type RoomAddress,
  type RoomClient,
  type RoomState,
} from '@throwdown/client';
export type {
  Answer,
  Ending,
  NewRoom,
  Phase,
  Player,
  Presence,
  Refusal,
  RefusalCode,
  Result,
  Round,
  Settings,
  Transcript,
  View,
} from '@throwdown/protocol';
export { commitmentTo, type SealedMove } from '@throwdown/protocol/commitment';
export {
  judge,
  otherSeat,
  RULE_SETS,
  type Format,
  type Move,
  type Pair,
  type RuleSet,
  type RulesName,
  type Seat,
  type Verdict,
} from '@throwdown/rules';
