<!-- @component For somebody who has no bout to play now: what happened, and what comes next. -->
<script lang="ts">
  import type { PartySummary } from '@throwdown/protocol';
  import { announced } from '../announced.ts';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import WaitingFor from '../WaitingFor.svelte';
  import Onlooker from './Onlooker.svelte';

  const { party, summary }: { party: FollowedParty; summary: PartySummary } = $props();

  const { you } = $derived(party);
</script>

<div class="stack" {@attach announced}>
  {#if !you || you.entrant === null || you.gone}
    <Onlooker {you} />
  {:else if you.following}
    <h2 tabindex="-1" data-landing>You are a fan of <bdi>{you.following.label}</bdi></h2>
    {#if you.lastBout?.opponent?.id === you.following.id}
      <p><bdi>{you.following.label}</bdi> knocked you out, so cheer them on.</p>
    {:else if you.lastBout?.opponent}
      <p><bdi>{you.lastBout.opponent.label}</bdi> beat you and is out too, so you all follow the winner.</p>
    {/if}
  {:else if you.place !== null && you.place > 1}
    <h2 tabindex="-1" data-landing>You are out</h2>
  {:else}
    <h2 tabindex="-1" data-landing>
      {#if you.lastBout?.opponent}
        You beat <bdi>{you.lastBout.opponent.label}</bdi>
      {:else if you.lastBout}
        You have a bye, and go straight to the next stage
      {:else}
        Get ready
      {/if}
    </h2>
    {#if you.fans > 0}<p>{you.fans === 1 ? 'You have 1 fan.' : `You have ${you.fans} fans.`}</p>{/if}
    {#if you.opponent}
      <p>Next you play <b><bdi>{you.opponent.label}</bdi></b>.</p>
    {:else if summary.phase !== 'over'}
      <p>Your next opponent is still playing.</p>
    {/if}
  {/if}
</div>
<p class="display"><WaitingFor {party} {summary} /></p>

<style>
  div {
    gap: 0.2rem;
  }

  h2 {
    font-size: 1.4rem;
  }

  .display {
    min-height: 1.2em;
    font-size: 1rem;
  }
</style>
