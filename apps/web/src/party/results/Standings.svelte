<!-- @component A knockout's bouts, and everybody's place. -->
<script lang="ts">
  import { standingsOf } from '@throwdown/client';
  import { t } from '../../language/t.ts';
  import { bracketOf } from '../bracket.ts';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import { watchWholeParty } from '../whole-party.svelte.ts';
  import { stageTitle } from '../words.ts';
  import BracketList from './BracketList.svelte';
  import PlaceTable from './PlaceTable.svelte';

  const { party }: { party: FollowedParty } = $props();

  const whole = watchWholeParty(() => party);
</script>

{#if whole.current}
  {const bracket = $derived(bracketOf(whole.current))}
  <div>
    {#each bracket as slots, index (index)}
      {const title = $derived(stageTitle(index + 1, bracket.length))}
      <details open={index + 1 === party.summary?.step}>
        <summary>{title}</summary>
        <BracketList {slots} label={title} />
      </details>
    {/each}
  </div>
  <PlaceTable standings={standingsOf(whole.current)} picks={whole.current.picks} you={party.you?.entrant} />
{:else}
  <p>{t('party.loading')}</p>
{/if}

<style>
  summary {
    padding-block: 0.7rem;
    font-weight: 700;
    cursor: pointer;
  }
</style>
