<!-- @component Tells somebody without a seat why they have none, and how to get theirs back. -->
<script lang="ts">
  import { roomTickets } from '../browser/tickets.ts';
  import { t } from '../language/t.ts';
  import Notice from '../parts/Notice.svelte';
  import type { Room } from './room.svelte.ts';
  import SeatHelp from './SeatHelp.svelte';

  const { room }: { room: Room } = $props();

  const { view, connection } = $derived(room.state);
  const isPlaying = $derived(view?.phase.kind !== 'over');
</script>

{#if room.lostTheSeat && isPlaying && view?.match === 1}
  <Notice>
    <p>{t('room.somebodyElseTookSeat')}</p>
    <a class="button quiet" href=".">{t('room.startYourOwnGame')}</a>
  </Notice>
{/if}
<div class="row centred">
  {#if isPlaying}
    <p tabindex="-1" data-landing>
      <b>{connection === 'connecting' ? t('room.connecting') : t('room.youAreWatching')}</b>
    </p>
  {/if}
  {#if room.key === null}
    {#if typeof roomTickets.get(room.id)?.seat === 'number'}<a class="button" href="r/{room.id}">
        {t('room.backToYourSeat')}
      </a>{/if}
  {:else if view && !room.sawWaiting}
    <SeatHelp label={t('room.wereYouPlayingHere')} />
  {/if}
</div>

<style>
  div {
    row-gap: 0;
  }
</style>
