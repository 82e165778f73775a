<script lang="ts">
  import type { Phase, View } from '@throwdown/protocol';
  import { otherSeat } from '@throwdown/rules';
  import Notice from '../parts/Notice.svelte';
  import Popup from '../parts/Popup.svelte';
  import Result from '../table/Result.svelte';
  import { describeSettings, nameOf, type Viewpoint } from '../table/words.ts';
  import NextGame from './NextGame.svelte';
  import type { Room } from './room.svelte.ts';

  interface Props {
    room: Room;
    view: View;
    ending: Phase & { kind: 'over' };
    viewpoint: Viewpoint;
  }

  const { room, view, ending, viewpoint }: Props = $props();

  const { you, names } = $derived(viewpoint);
</script>

<Result {view} result={ending} {viewpoint} />
{#if view.proposal}
  <Notice>
    <p>
      {nameOf(view.proposal.seat, viewpoint)} started a new game: {describeSettings(view.proposal.settings)}
    </p>
    <a class="button primary" href="r/{view.proposal.room}{you === null ? '?watch' : ''}">Follow</a>
  </Notice>
{/if}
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
      <NextGame {room} {view} seat={you} />
    </Popup>
  {/if}
  {#if view.last}<a class="button" href="r/{view.id}/replay/{view.match}">Replay</a>{/if}
</div>
