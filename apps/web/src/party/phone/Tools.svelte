<!-- @component What is seldom needed, below the game. -->
<script lang="ts">
  import type { PartySummary, ServerInfo } from '@throwdown/protocol';
  import EraseParty from '../../kept/EraseParty.svelte';
  import Confirm from '../../parts/Confirm.svelte';
  import Popup from '../../parts/Popup.svelte';
  import ShareLink from '../../parts/ShareLink.svelte';
  import Options from '../../room/Options.svelte';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import Roster from '../host/Roster.svelte';
  import Standings from '../results/Standings.svelte';

  const { party, summary, info }: { party: FollowedParty; summary: PartySummary; info: ServerInfo } =
    $props();

  const { you } = $derived(party);
  const { id, phase } = $derived(summary);
  const isEntrant = $derived(typeof you?.entrant === 'number' && !you.gone);

  function consequenceOfLeaving(): string {
    if (phase === 'gathering') return 'You can join again until it starts.';
    return summary.picks === 'loser'
      ? 'Random throws will be made for you, so you can still be picked.'
      : 'You will forfeit, and cannot come back.';
  }
</script>

{#if you?.host && (phase === 'playing' || phase === 'paused')}
  <div class="row centred">
    <button
      class={{ primary: phase === 'paused' }}
      onclick={() => party.report(party.client.pause(phase === 'playing'))}
    >
      {phase === 'paused' ? 'Carry on' : 'Pause'}
    </button>
  </div>
{/if}
<div class="tools row centred">
  {#if phase !== 'gathering'}
    <Popup label={summary.style === 'knockout' ? 'Bracket and places' : 'Places'}>
      <Standings {party} />
    </Popup>
    {#if you?.host}<Popup label="Remove somebody"><Roster {party} /></Popup>{/if}
    <a class="button quiet" href="p/{id}?screen" target="_blank">Open the projector</a>
  {/if}
  {#if you?.host || isEntrant}
    <Popup label="Continue on another device">
      <p>
        {you?.host
          ? 'Keep this link to yourself, and off the projector: whoever opens it is the host.'
          : 'Keep this link to yourself: whoever opens it plays as you.'}
      </p>
      <ShareLink label="Private link" to={{ path: `p/${id}#key=${party.key ?? ''}` }} {info} />
    </Popup>
  {/if}
  {#if isEntrant && you?.place === null}
    <Options />
    <Confirm
      label="Leave"
      question="Leave this party?"
      consequence={consequenceOfLeaving()}
      no="Stay"
      yes="Yes, leave"
      onconfirm={() => party.report(party.client.leave())}
    />
  {/if}
  {#if you}<EraseParty {party} {you} />{/if}
</div>

<style>
  .tools {
    gap: 0 0.4rem;
  }
</style>
