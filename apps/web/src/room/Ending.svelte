<script lang="ts">
  import type { Phase, View } from '@throwdown/protocol';
  import { otherSeat } from '@throwdown/rules';
  import Lazy from '../parts/Lazy.svelte';
  import Popup from '../parts/Popup.svelte';
  import Result from '../table/Result.svelte';
  import type { Cast } from '../table/words.ts';
  import Follow from './Follow.svelte';
  import type { Room } from './room.svelte.ts';

  interface Props {
    room: Room;
    view: View;
    ending: Phase & { kind: 'over' };
    cast: Cast;
  }

  const { room, view, ending, cast }: Props = $props();

  const { you, names } = $derived(cast);
</script>

<Result {view} result={ending} {cast} />
{#if view.proposal}<Follow proposal={view.proposal} {cast} />{/if}
{#if you !== null}
  {const asked = $derived(ending.rematch[you])}
  {const rival = $derived(otherSeat(you))}
  {#if ending.rematch[rival]}<p class="centred"><b>{names[rival]} wants a rematch!</b></p>{/if}
  {#if asked}<p class="centred">Waiting for {names[rival]} to agree…</p>{/if}
  <button
    class={{ primary: !asked && !view.proposal }}
    onclick={() => room.report(room.client.rematch(!asked))}
  >
    {asked ? 'Withdraw the offer' : 'Rematch'}
  </button>
{/if}
<div class="row fill">
  {#if you === null}
    <a class="button" href=".">Start your own game</a>
  {:else}
    <Popup label="Change the game" look="button">
      <Lazy load={() => import('./NextGame.svelte')} props={{ room, view, seat: you }} />
    </Popup>
  {/if}
  {#if view.last}<a class="button" href="r/{view.id}/replay/{view.match}">Replay</a>{/if}
</div>
