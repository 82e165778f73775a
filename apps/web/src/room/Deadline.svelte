<!-- @component The clock while it runs, or the wait until a deserted match may be claimed. -->
<script lang="ts">
  import Notice from '../parts/Notice.svelte';
  import type { Cast } from '../table/words.ts';
  import type { Room } from './room.svelte.ts';

  const { room, cast }: { room: Room; cast: Cast } = $props();

  /** A claim is not mentioned while the other player may just be thinking. */
  const CLAIM_NOTICE_SECONDS = 90;

  const { view, viewAt, locked, connection } = $derived(room.state);
  const phase = $derived(view?.phase.kind === 'playing' && connection === 'online' ? view.phase : null);
  const ms = $derived(phase?.msLeft ?? (locked ? phase?.claimInMs : null) ?? null);
  let now = $state(0);
  // Counted from the view's arrival, and never by the time of day, which a device can have wrong.
  const seconds = $derived(
    ms === null ? null : Math.max(0, Math.ceil((ms - Math.max(0, now - viewAt)) / 1000)),
  );

  $effect(() => {
    if (ms === null) return undefined;
    const ticker = setInterval(() => (now = performance.now()), 200);
    return () => clearInterval(ticker);
  });

  function digits(total: number): string {
    const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
    const two = (part: number): string => String(part).padStart(2, '0');
    return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
  }
</script>

{#if seconds !== null && phase?.msLeft !== null}
  <p class={['clock display', { urgent: seconds <= 5 }]} role="timer" aria-label="Time left">
    {digits(seconds)}
  </p>
{:else if seconds === 0}
  <Notice>
    <p>{cast.names[cast.you === 0 ? 1 : 0]} has not moved. You can keep waiting.</p>
    <button onclick={() => room.report(room.client.claim())}>Claim the match</button>
  </Notice>
{:else if seconds !== null && seconds <= CLAIM_NOTICE_SECONDS}
  <p class="soft centred">You can claim the match in {digits(seconds)}.</p>
{/if}

<style>
  .clock {
    justify-self: center;
    min-width: 5rem;
    padding: 0.1rem 0.6rem;
    border: var(--border);
    border-radius: 1rem;
    text-align: center;
  }

  .urgent {
    color: var(--alarm);
    animation: pop 1s infinite;
  }
</style>
