<!-- @component A guest's screen while the party gathers. -->
<script lang="ts">
  import type { PageData, PartySummary } from '@throwdown/protocol';
  import Poster from '../../table/Poster.svelte';
  import { announced } from '../announced.ts';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import { describeEntrants, howItWorks } from '../words.ts';
  import Enter from './Enter.svelte';
  import Layout from './Layout.svelte';

  const { party, summary, data }: { party: FollowedParty; summary: PartySummary; data: PageData } = $props();

  const { you } = $derived(party);
  const isIn = $derived(typeof you?.entrant === 'number');
</script>

<Layout>
  {#snippet stage()}
    <Poster moves={['rock', isIn ? 'paper' : null]} caption={describeEntrants(summary.entrants)} />
  {/snippet}
  {#if you?.gone === 'removed'}
    <h2 tabindex="-1" data-landing {@attach announced}>The host has removed you. You can still watch.</h2>
  {:else if isIn}
    <h2 class="name" tabindex="-1" data-landing {@attach announced}>You are in as <bdi>{you?.label}</bdi></h2>
    <p>Keep this page open. It will tell you when to play.</p>
  {:else}
    <Enter {party} />
    <!-- Browser storage is per origin, so a host who opens the network address is not recognised there. -->
    {#if data.localUrl}
      <a class="button" href="{data.localUrl}/p/{summary.id}">Your own party? Back to hosting</a>
    {/if}
  {/if}
  <p class="soft">{howItWorks(summary)}</p>
</Layout>

<style>
  .name {
    font-size: 1.6rem;
    animation: pop 0.4s;
  }
</style>
