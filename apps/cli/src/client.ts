// What the installed package exports. Each name here is a promise to bot authors, so there are few.
import type { RoomClient as Client } from '@throwdown/client';
import { RULE_SETS as BUILT_IN, type RuleSet, type RulesName } from '@throwdown/rules';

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
  type RoomState,
} from '@throwdown/client';
export type {
  Answer,
  Ending,
  NewRoom,
  Opponent,
  Phase,
  Player,
  Presence,
  Proposal,
  Reacted,
  Reaction,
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
  type Format,
  type Move,
  type Pair,
  type RuleSet,
  type RulesName,
  type Seat,
  type Verdict,
} from '@throwdown/rules';

// Typed without their titles, so that a program's own rule set fits wherever one of these does.
export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = BUILT_IN;

// An alias, because the bundled declarations would offer the class itself, which the package does not export.
export type RoomClient = Client;
