<script lang="ts">
  import { recall, recallInTab, remember, rememberInTab } from '../browser/storage.ts';
  import { readLocalMatch, viewOf, type LocalMatch } from './local-match.ts';
  import LocalTable from './LocalTable.svelte';
  import SetUp from './SetUp.svelte';

  const kept = readLocalMatch(recall('local'));
  let match = $state.raw(kept);
  // A reload shows a finished match again, and a fresh visit starts another.
  let settingUp = $state(kept === null || (viewOf(kept).phase.kind === 'over' && !recallInTab('playing')));
  /** Counts the matches, so that each gets a new LocalTable with fresh state. */
  let started = $state(0);

  function keep(next: LocalMatch): void {
    match = next;
    remember('local', next);
    rememberInTab('playing', true);
  }

  function start(next: Pick<LocalMatch, 'names' | 'rules' | 'format'>): void {
    keep({ ...next, picks: [], quitter: null });
    settingUp = false;
    started++;
  }
</script>

{#if settingUp || match === null}
  <SetUp last={match} continuesLast={Boolean(recallInTab('playing'))} onstart={start} />
{:else}
  {#key started}
    <LocalTable {match} onchange={keep} onrematch={start} onleave={() => (settingUp = true)} />
  {/key}
{/if}
