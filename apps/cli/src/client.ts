// What the installed package exports. Each name here is a promise to bot authors, so there are few.
//
// Inside the project a move is any word. Here the types take the moves as a parameter, `M`, which is the built-in
// five unless a program asks for house rules. So a program that lists the five in a switch or a record compiles.
import * as client from '@throwdown/client';
import type * as protocol from '@throwdown/protocol';
import type * as commitment from '@throwdown/protocol/commitment';
import * as rules from '@throwdown/rules';

export { newKey, readLink, writeLink, type Connection, type Link, type RoomAddress } from '@throwdown/client';
export {
  createParty,
  fetchParty,
  findPin,
  readPartyLink,
  writePartyLink,
  type PartyAddress,
  type PartyLink,
  type PartyState,
} from '@throwdown/client';
export type {
  NewParty,
  Party,
  PartySummary,
  PartyYou,
  Answer,
  Ending,
  Opponent,
  Phase,
  Player,
  Presence,
  Reacted,
  Reaction,
  Refusal,
  RefusalCode,
  Result,
} from '@throwdown/protocol';
export { commitmentTo } from '@throwdown/protocol/commitment';
export {
  judge,
  otherSeat,
  type Format,
  type HouseRules,
  type Pair,
  type RulesName,
  type Seat,
  type Verdict,
} from '@throwdown/rules';

export type Move = rules.BuiltInMove;
export type RuleSet<M extends string = Move> = rules.RuleSet<M>;
export type Settings<M extends string = Move> = protocol.Settings<M>;
export type NewRoom<M extends string = Move> = protocol.NewRoom<M>;
export type Proposal<M extends string = Move> = protocol.Proposal<M>;
export type Round<M extends string = Move> = protocol.Round<M>;
export type Transcript<M extends string = Move> = protocol.Transcript<M>;
export type View<M extends string = Move> = protocol.View<M>;
export type SealedMove<M extends string = Move> = commitment.SealedMove<M>;
export type RoomState<M extends string = Move> = client.RoomState<M>;

export interface RoomClient<M extends string = Move> extends Omit<
  client.RoomClient,
  'state' | 'subscribe' | 'until' | 'move'
> {
  /** A new object after each change. */
  readonly state: RoomState<M>;
  /** Calls `listener` now and after each change, until the returned function is called. */
  subscribe(listener: (state: RoomState<M>) => void): () => void;
  /** Waits for a state that passes `test`. Rejects if `test` throws, or the connection is refused or closed first. */
  until(test: (state: RoomState<M>) => unknown): Promise<RoomState<M>>;
  /** Locks a move in the round that is open now, and in no other. */
  move(move: M): Promise<protocol.Answer>;
}

type Seated = client.RoomAddress & { key?: string };

/**
 * Follows one room, as the seat that `key` holds or as a spectator, until it is closed. A room with house rules is
 * refused unless `houseRules` is true.
 */
export function followRoom(address: Seated & { houseRules: true }): RoomClient<string>;
export function followRoom(address: Seated): RoomClient;
export function followRoom(address: Seated & { houseRules?: true }): unknown {
  return client.followRoom(withFeatures(address));
}

/** Only what is public, so that the package's types need none of the client's inner parts. */
export type PartyClient = Pick<client.PartyClient, keyof client.PartyClient>;

/**
 * Follows one party, as the entrant or host that `key` is or as an onlooker, until it is closed. A party with house
 * rules is refused unless `houseRules` is true.
 */
export function followParty(address: client.PartyAddress & { key?: string; houseRules?: true }): PartyClient {
  return client.followParty(withFeatures(address));
}

function withFeatures<Address extends { houseRules?: true }>(address: Address): Address {
  return address.houseRules ? address : { ...address, features: ['patches'] };
}

/** Makes a room, with the holder of `key` in seat 0. */
export const createRoom = client.createRoom as (
  server: string,
  room: NewRoom | NewRoom<string>,
) => Promise<protocol.Answer<{ id: string }>>;

export const fetchView = client.fetchView as <M extends string = Move>(
  address: client.RoomAddress,
) => Promise<protocol.Answer<{ view: View<M> }>>;

export const fetchTranscript = client.fetchTranscript as <M extends string = Move>(
  address: client.RoomAddress,
  match: number,
  options?: { from?: number },
) => Promise<protocol.Answer<{ transcript: Transcript<M> }>>;

// Typed without their titles, so that a program's own rule set fits wherever one of these does.
export const RULE_SETS: Readonly<Record<rules.RulesName, RuleSet>> = rules.RULE_SETS;

/** The moves and rules of a room or a party. */
export const ruleSetOf: (settings: rules.RulesChoice) => RuleSet<string> = rules.ruleSetOf;
