<!-- @component This browser's parties, as rows for My games. -->
<script lang="ts">
  import GameLink from '../home/GameLink.svelte';
  import type { MyParty } from './my-parties.svelte.ts';
  import { describeEntrants, gameTitle, stepTitle } from './words.ts';

  const { parties }: { parties: MyParty[] } = $props();
</script>

{#if parties.length > 0}
  <ul>
    {#each parties as { party, isAwaited } (party)}
      {const { summary, you } = $derived(party)}
      {#if summary && you}
        {const { phase, picks, podium } = $derived(summary)}
        <GameLink href="p/{summary.id}">
          {#snippet title()}<bdi>{summary.title ?? gameTitle(summary)}</bdi>{/snippet}
          <span class={['note', { urgent: isAwaited }]}>
            {#if phase === 'gathering'}{describeEntrants(summary.entrants)}
            {:else if phase === 'over' && you.place === 1}{picks === 'winner' ? 'You won' : 'You were picked'}
            {:else if phase === 'over' && picks === 'winner'}<bdi>{podium[0]?.label}</bdi> won
            {:else if phase === 'over'}<bdi>{podium[0]?.label}</bdi> was picked
            {:else if isAwaited && you.opponent}Your move against <bdi>{you.opponent.label}</bdi>
            {:else if isAwaited}Your throw
            {:else if you.room && you.opponent}Waiting for <bdi>{you.opponent.label}</bdi>
            {:else if phase === 'paused'}Paused
            {:else if you.entrant === null}You are the host
            {:else if you.place === null}You are still in
            {:else}{picks === 'winner' ? 'You are out' : 'You are safe'}{/if}
          </span>
          <span class="soft">
            Party{#if phase === 'playing'}&nbsp;· {stepTitle(summary)}{/if}
          </span>
        </GameLink>
      {/if}
    {/each}
  </ul>
{/if}

<style>
  .note {
    font-size: 0.875rem;
  }

  .urgent {
    padding-inline: 0.5em;
    border-radius: 0.7em;
    font-weight: 700;
    color: var(--ink);
    background: var(--gold);
  }
</style>
