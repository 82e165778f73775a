<!-- @component Warns a player who has yet to move of whatever is about to end the match. -->
<script lang="ts">
  import { countdown } from './countdown.ts';
  import type { Room } from './room.svelte.ts';

  interface Props {
    room: Room;
    rival: string;
    /** Whether this player's clock ran out in the last round. */
    hasMissed: boolean;
  }

  const { room, rival, hasMissed }: Props = $props();

  const LAST_SECONDS = 30;
  const CALL_OFF_NOTICE_SECONDS = 120;
  const leftOf = (ms?: number | null) => (typeof ms === 'number' ? countdown(ms, room.state) : null);
  const claim = $derived(leftOf(room.openRound?.claimInMs));
  const callOff = $derived(leftOf(room.openRound?.callOffInMs));
</script>

{#if hasMissed}
  <p class="threat" role="alert">If your clock runs out again, you lose the match, whatever the score.</p>
{:else if claim?.seconds === 0}
  <p class="threat" role="alert">Move now: {rival} can claim the match.</p>
{:else if claim}
  <p class={claim.seconds <= LAST_SECONDS ? 'threat' : 'soft centred'}>
    Unless you move, {rival} can claim the match in {claim.digits}.
  </p>
  <!-- The digits are kept out of the alert, which would be spoken again every second. -->
  {#if claim.seconds <= LAST_SECONDS}<p class="spoken" role="alert">
      Move soon, or {rival} can claim the match.
    </p>{/if}
{:else if callOff?.seconds === 0}
  <p class="soft centred">Until you move, {rival} can call the match off, with no winner.</p>
{:else if callOff && callOff.seconds <= CALL_OFF_NOTICE_SECONDS}
  <p class="soft centred">Unless you move, {rival} can call the match off in {callOff.digits}.</p>
{/if}

<style>
  .threat {
    padding: 0.35rem 0.6rem;
    border-radius: 0.6rem;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
    color: #fff;
    background: #b3200e;
  }
</style>
