import type { View } from '@throwdown/protocol';
import { ruleSetOf } from '@throwdown/rules';
import { recall, remember } from '../browser/storage.ts';

/** A room as the home page last saw it, to show at once and while the server cannot be reached. */
export interface SeenRoom {
  view: View;
  /** When the view was fetched, which is what its waits count from. */
  at: number;
  /** Lasts until the room next changes, so that dismissing a game cannot hide a turn that comes later. */
  isDismissed: boolean;
}

export function seenRoom(room: string): SeenRoom | null {
  try {
    const seen = recall(`seen:${room}`) as SeenRoom;
    const { id, players, phase, score, settings } = seen.view;
    ruleSetOf(settings);
    const texts: unknown[] = [players[0].name, phase.kind, settings.format.kind];
    return id === room && Array.isArray(score) && texts.every((text) => typeof text === 'string')
      ? seen
      : null;
  } catch {
    return null;
  }
}

export function keepSeenRoom(seen: SeenRoom): SeenRoom {
  remember(`seen:${seen.view.id}`, seen);
  return seen;
}
