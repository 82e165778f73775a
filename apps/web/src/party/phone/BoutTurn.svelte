<script lang="ts">
  import type { PartySummary } from '@throwdown/protocol';
  import { moveName, type Move } from '@throwdown/rules';
  import { onMount } from 'svelte';
  import { preferences } from '../../browser/preferences.svelte.ts';
  import Moves from '../../table/Moves.svelte';
  import RoundLine from '../../table/RoundLine.svelte';
  import { announced } from '../announced.ts';
  import type { FollowedBout } from '../followed-bout.svelte.ts';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import { callToPlay } from './call-to-play.ts';

  const { party, summary, bout }: { party: FollowedParty; summary: PartySummary; bout: FollowedBout } =
    $props();

  const { view, locked, sending, canMove, connection } = $derived(bout.state);

  onMount(callToPlay);
</script>

<h2 {@attach announced}>You play <bdi>{party.you?.opponent?.label}</bdi></h2>
{#if view}<RoundLine {view} />{/if}
<p>
  {#if connection !== 'online'}
    Connecting…
  {:else if sending}
    Sending your move…
  {:else if locked}
    {preferences.conceal ? 'You locked in.' : `You locked ${moveName(locked)}.`}
  {:else if canMove}
    Your move!
  {/if}
</p>
<Moves
  rules={summary.settings}
  open={canMove}
  chosen={locked}
  conceal={preferences.conceal}
  onpick={(move: Move) => party.report(bout.client.move(move))}
/>

<style>
  p {
    min-height: 1.4em;
    margin-block: -0.4rem -0.2rem;
    font-weight: 600;
  }
</style>
