import {
  MAX_ENTRANTS,
  refuse,
  type PartyCommand,
  type PartyCommands,
  type Refusal,
} from '@throwdown/protocol';
import { moveName, ruleSetOf, type Pair, type Seat } from '@throwdown/rules';
import type { Time } from '../../clock.ts';
import { deleting, UNCHANGED, type Decision } from '../../engine/kind.ts';
import { happen } from './advance.ts';
import { roundNumber } from './all-at-once.ts';
import { anonymise } from './erasure.ts';
import type { PartyEvent } from './events.ts';
import { currentBouts } from './knockout.ts';
import { entrantById, entrantByKey, members, type Party } from './party.ts';

// These keep a party's log from growing without end.
const MOST_ENTRIES = 4 * MAX_ENTRANTS;
const MOST_ENTRIES_OF_A_KEY = 10;
const MOST_SWITCHES = 1000;

/** What the server has done or seen in the rooms of a knockout. */
type Report =
  | { kind: 'rooms-exist'; stage: number }
  | { kind: 'bout-ended'; room: string; winner: Seat; score: Pair<number> }
  | { kind: 'name-taken-off'; entrant: number };

export type PartyRequest = Report | (PartyCommand & { keyHash: string | null });

/** These do more than add to the party's log. */
type Erasing = { kind: 'anonymise' | 'delete' };

/** An event if the request changes the party, and null if its effect already holds. */
type Ruling = PartyEvent | null | Refusal;

const NOT_HOST = refuse('not-seated', 'Only the host can do that.', 'not-host');
const NOT_ENTERED = refuse('not-seated', 'Only somebody who has entered can do that.', 'not-entered');
const STARTED = refuse('stale', 'The party has already started. You can watch.', 'party-started');

export function decide(party: Party, request: PartyRequest, { now }: Time): Decision<Party> {
  if (request.kind === 'delete') return request.keyHash === party.hostKeyHash ? deleting(party) : NOT_HOST;
  if (request.kind === 'anonymise') {
    const entrant = entrantByKey(party, request.keyHash);
    return entrant ? { ok: true, step: anonymise(party, entrant.keyHash) } : NOT_ENTERED;
  }
  const ruling = rule(party, request, now);
  if (ruling === null) return UNCHANGED;
  return 'type' in ruling ? { ok: true, step: happen(party, ruling, now) } : ruling;
}

function rule(party: Party, request: Exclude<PartyRequest, Erasing>, now: number): Ruling {
  switch (request.kind) {
    case 'enter':
      return enter(party, request.keyHash, request.name);
    case 'leave':
      return leave(party, request.keyHash);
    case 'throw':
      return lockThrow(party, request.keyHash, request);
    case 'rooms-exist':
      return party.status.kind === 'drawn' && party.stages.length === request.stage
        ? { type: 'opened', at: now }
        : null;
    case 'bout-ended':
      return endBout(party, request, now);
    case 'name-taken-off':
      return entrantById(party, request.entrant).isNamedInRooms
        ? { type: 'unnamed', entrant: request.entrant }
        : null;
    default:
      return request.keyHash === party.hostKeyHash ? ruleForHost(party, request, now) : NOT_HOST;
  }
}

function ruleForHost(
  party: Party,
  command: Exclude<PartyCommand, Erasing | { kind: 'enter' | 'leave' | 'throw' }>,
  now: number,
): Ruling {
  const phase = party.status.kind;
  const isSwitch =
    command.kind === 'pause' ? command.paused : command.kind === 'names' || command.kind === 'next';
  if (isSwitch && party.switches >= MOST_SWITCHES)
    return refuse(
      'invalid',
      `A party can be paused or have its settings switched at most ${MOST_SWITCHES} times.`,
      'too-many-switches',
    );
  switch (command.kind) {
    case 'start':
      if (phase !== 'gathering') return null;
      return members(party).length < 2
        ? refuse('too-early', 'A party needs at least two entrants.', 'too-few')
        : { type: 'started', at: now };
    case 'pause':
      if (party.isPaused === command.paused || phase === 'over') return null;
      return phase === 'gathering'
        ? refuse('stale', 'Only a party that is being played can be paused.')
        : { type: 'paused', paused: command.paused };
    case 'remove': {
      const entrant = party.entrants[command.entrant - 1];
      if (entrant === undefined) return refuse('invalid', `The party has no entrant ${command.entrant}.`);
      // They may have left and entered again since the host saw them.
      const { id, gone } = entrantByKey(party, entrant.keyHash) ?? entrant;
      return gone === 'removed' ? null : { type: 'went', entrant: id, how: 'removed' };
    }
    case 'names':
      if (party.madeUpNames === command.madeUp) return null;
      return phase === 'gathering' ? { type: 'names', madeUp: command.madeUp } : STARTED;
    case 'next':
      if (party.next === command.party) return null;
      return phase === 'over'
        ? { type: 'next', party: command.party }
        : refuse('stale', 'That is for when the party is over.');
  }
}

function enter(party: Party, keyHash: string | null, name: string): Ruling {
  if (keyHash === null) return refuse('invalid', 'To enter, connect with a key.');
  const entrant = entrantByKey(party, keyHash);
  if (entrant?.gone === 'removed')
    return refuse('not-seated', 'The host has removed you from this party.', 'removed');
  if (entrant?.gone === null) return null;
  if (party.status.kind !== 'gathering') return STARTED;
  if (party.entrants.filter((each) => each.keyHash === keyHash).length >= MOST_ENTRIES_OF_A_KEY)
    return refuse(
      'invalid',
      'You have entered and left this party too often. You can watch.',
      'entered-too-often',
    );
  if (members(party).length >= MAX_ENTRANTS || party.entrants.length >= MOST_ENTRIES)
    return refuse('room-full', 'The party is full. You can watch.', 'party-full');
  return { type: 'entered', keyHash, name };
}

function leave(party: Party, keyHash: string | null): Ruling {
  const entrant = entrantByKey(party, keyHash);
  if (entrant === undefined) return NOT_ENTERED;
  return entrant.gone !== null || party.status.kind === 'over'
    ? null
    : { type: 'went', entrant: entrant.id, how: 'left' };
}

function lockThrow(party: Party, keyHash: string | null, { round, move }: PartyCommands['throw']): Ruling {
  const { moves } = ruleSetOf(party.settings);
  if (party.style === 'knockout')
    return refuse('invalid', "In a knockout, moves are made in the bout's room.");
  if (!moves.includes(move))
    return refuse('invalid', `These rules have no ${moveName(move)}. Throw one of ${moves.join(', ')}.`);
  const entrant = entrantByKey(party, keyHash);
  if (entrant === undefined || entrant.isWithdrawn) return NOT_ENTERED;
  if (party.rounds[round - 1]?.moves[entrant.id] === move) return null;
  if (entrant.gone !== null || (entrant.place ?? 1) > 1)
    return refuse('not-seated', 'You are out, and can watch.', 'out');
  if (party.status.kind !== 'open' || round !== roundNumber(party))
    return refuse('stale', `Round ${round} is not open.`, 'round-over');
  if (entrant.thrown === null) return { type: 'threw', entrant: entrant.id, move };
  return entrant.thrown === move
    ? null
    : refuse('already-moved', 'You have already thrown another move in this round.');
}

function endBout(
  party: Party,
  { room, winner: seat, score }: Extract<Report, { kind: 'bout-ended' }>,
  now: number,
): Ruling {
  const bouts = party.status.kind === 'open' ? currentBouts(party) : [];
  const index = bouts.findIndex((bout) => bout.room === room && bout.winner === null);
  const winner = bouts[index]?.entrants[seat];
  return winner ? { type: 'decided', bout: index, winner, score, at: now } : null;
}
