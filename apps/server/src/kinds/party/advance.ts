// What a party does by itself: after a command, and when its time comes.
import type { Time } from '../../clock.ts';
import type { Step } from '../../engine/kind.ts';
import { endOfSharedWait } from '../../engine/time.ts';
import { entry } from '../../store/games.ts';
import { pickOf, reveal, yetToThrow } from './all-at-once.ts';
import { apply } from './apply.ts';
import { EVENTS, type PartyEvent } from './events.ts';
import { currentBouts, drawStage } from './knockout.ts';
import type { Party } from './party.ts';

/** The step in which an event happens, with all that follows from it at once. */
export function happen(before: Party, first: PartyEvent, now: number): Step<Party> {
  let party = before;
  const entries = [];
  for (let event: PartyEvent | null = first; event !== null; event = consequence(party, now)) {
    party = apply(party, event);
    entries.push(entry(EVENTS, event));
  }
  return { game: party, entries };
}

function consequence(party: Party, now: number): PartyEvent | null {
  const { status, style, stages, rounds } = party;
  if (status.kind !== 'break' && status.kind !== 'open') return null;
  const picked = style === 'knockout' ? champion(party) : pickOf(party);
  if (picked !== null) return picked;
  if (status.kind === 'open')
    return style === 'all-at-once' && yetToThrow(party).length === 0 ? reveal(party, now) : null;
  const hasBreak = party.settings.breakSeconds > 0 && stages.length + rounds.length > 0;
  return hasBreak || party.isPaused ? null : open(party, now);
}

function champion(party: Party): PartyEvent | null {
  const [final, other] = currentBouts(party);
  return final?.winner && !other ? { type: 'picked', entrant: final.winner, byLot: false } : null;
}

function open(party: Party, now: number): PartyEvent {
  return party.style === 'knockout' ? drawStage(party) : { type: 'opened', at: now };
}

/** When the break ends, or the clock of an all-at-once round. */
export function deadlineOf({ status, style, settings, isPaused }: Party, { outages }: Time): number | null {
  if (status.kind === 'break' && !isPaused)
    return endOfSharedWait(status.since, settings.breakSeconds * 1000, outages);
  if (status.kind === 'open' && style === 'all-at-once')
    return endOfSharedWait(status.since, settings.moveSeconds * 1000, outages);
  return null;
}

export function whenDue(party: Party, { now }: Time): Step<Party> {
  return happen(party, party.status.kind === 'open' ? reveal(party, now) : open(party, now), now);
}
