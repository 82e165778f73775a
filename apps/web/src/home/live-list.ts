import type { View } from '@throwdown/protocol';

export interface LiveMatch {
  view: View;
  isGone: boolean;
}

/**
 * The list after a refresh. Rows keep their order, and new ones go to the end. While the list `isInUse`, a match that
 * has gone keeps its row, so that nothing moves under the focus or the pointer.
 */
export function updateLiveList(
  shown: readonly LiveMatch[],
  live: readonly View[],
  isInUse: boolean,
): LiveMatch[] {
  const fresh = new Map(live.map((view) => [view.id, view]));
  const kept = shown.map(({ view }) => ({
    view: fresh.get(view.id) ?? view,
    isGone: !fresh.delete(view.id),
  }));
  const added = [...fresh.values()].map((view) => ({ view, isGone: false }));
  return [...kept.filter(({ isGone }) => isInUse || !isGone), ...added];
}
