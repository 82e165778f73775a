import { fetchParty } from '@throwdown/client';
import type { Party } from '@throwdown/protocol';
import { translateLabels } from '../language/made-up-names.ts';
import type { FollowedParty } from './followed-party.svelte.ts';

const PAUSE_MS = 1000;

/**
 * Keeps the whole party up to date while the calling component is shown. It grows with the entrants, so it is
 * fetched at most once a second, and a phone shows such a component only when asked, or in a small party.
 */
export function watchWholeParty(followed: () => FollowedParty): { readonly current: Party | null } {
  let current = $state.raw<Party | null>(null);
  let isBusy = $state(false);
  /** The version of the summary for which `current` was fetched. */
  let fetchedFor = $state<number>();

  $effect(() => {
    const { address, summary } = followed();
    if (isBusy || summary === null || summary.version === fetchedFor) return;
    isBusy = true;
    void fetchParty(address).then((answer) => {
      if (answer.ok) current = translateLabels(answer.party);
      // Another server may answer from a copy that is a step behind.
      if (answer.ok && answer.party.version >= summary.version) fetchedFor = summary.version;
      setTimeout(() => (isBusy = false), PAUSE_MS);
    });
  });

  return {
    get current() {
      return current;
    },
  };
}
