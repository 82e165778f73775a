<script lang="ts">
  import type { PartySummary } from '@throwdown/protocol';
  import { moveName, ruleSetOf, type Move } from '@throwdown/rules';
  import { untrack } from 'svelte';
  import { preferences } from '../../browser/preferences.svelte.ts';
  import Moves from '../../table/Moves.svelte';
  import Poster from '../../table/Poster.svelte';
  import { announced } from '../announced.ts';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import Split from '../Split.svelte';
  import Throwing from '../Throwing.svelte';
  import WaitingFor from '../WaitingFor.svelte';
  import { whyTheyStay } from '../words.ts';
  import { callToPlay } from './call-to-play.ts';
  import Layout from './Layout.svelte';
  import Onlooker from './Onlooker.svelte';

  const { party, summary }: { party: FollowedParty; summary: PartySummary } = $props();

  const { you, canThrow, sending } = $derived(party.state);
  const { last, picks, settings } = $derived(summary);
  const round = $derived(you?.round ?? null);
  const isIn = $derived(typeof you?.entrant === 'number' && you.place === null && !you.gone);

  $effect(() => {
    if (round !== null) untrack(callToPlay);
  });
</script>

<Layout tall>
  {#snippet stage()}
    {#if summary.isOpen}
      <Throwing {summary} left={party.timeLeft('msLeft')} />
    {:else if last}
      {#key last.round}<Split outcome={last} {picks} rules={settings} />{/key}
    {:else}
      <Poster moves={['rock', 'rock']} />
    {/if}
  {/snippet}
  <!-- With no break between rounds, this is the only word of the last one. -->
  {#if summary.isOpen && last && settings.breakSeconds < 3}
    <p class="soft" {@attach announced}>{whyTheyStay(last, picks, ruleSetOf(settings))}</p>
  {/if}
  <div class="stack news" {@attach announced}>
    {#if !you || you.entrant === null || you.gone}
      <Onlooker {you} />
    {:else if round !== null}
      <h2>
        {#if you.thrown}
          {preferences.conceal ? 'You have thrown' : `You threw ${moveName(you.thrown)}`}
        {:else}
          {sending ? 'Sending your throw…' : `Round ${round}: throw now!`}
        {/if}
      </h2>
    {:else}
      {const { lastThrow } = $derived(you)}
      <h2 tabindex="-1" data-landing>
        {#if !lastThrow}
          Get ready
        {:else if lastThrow.stayed}
          {picks === 'winner' ? 'You are still in!' : 'You are not safe yet'}
        {:else}
          {picks === 'winner' ? 'You are out' : 'You are safe!'}
        {/if}
      </h2>
      {#if lastThrow?.move && lastThrow.isRandom}
        <p>You did not throw in time, so {moveName(lastThrow.move)} was thrown for you.</p>
      {:else if lastThrow?.move}
        <p>You threw {moveName(lastThrow.move)} in round {lastThrow.round}.</p>
      {:else if lastThrow}
        <p>You did not throw in time.</p>
      {/if}
    {/if}
  </div>
  {#if !summary.isOpen}<p><b><WaitingFor {party} {summary} /></b></p>{/if}
  {#if isIn}
    <Moves
      rules={settings}
      open={canThrow}
      chosen={you?.thrown}
      conceal={preferences.conceal}
      onpick={(move: Move) => party.report(party.client.throw(move))}
    />
  {/if}
</Layout>

<style>
  .news {
    gap: 0.1rem;
  }
</style>
