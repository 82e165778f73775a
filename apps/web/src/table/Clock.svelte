<!-- @component A round's time left, at the top of the board. -->
<script lang="ts">
  import type { RoomState } from '@throwdown/client';
  import { t } from '../language/t.ts';
  import { countdown } from './countdown.ts';

  const { state, urgentSeconds }: { state: RoomState; urgentSeconds: number } = $props();

  const { view, connection } = $derived(state);
</script>

<!-- Not while offline, since an outage restarts the clock. -->
{#if connection === 'online' && view?.phase.kind === 'playing' && view.phase.msLeft !== null}
  {const { seconds, digits } = $derived(countdown(view.phase.msLeft, state.viewAt))}
  <p class={['display', { urgent: seconds <= urgentSeconds }]} role="timer" aria-label={t('room.timeLeft')}>
    {digits}
  </p>
{/if}

<style>
  p {
    position: absolute;
    z-index: 1;
    top: 0.3rem;
    justify-self: center;
    min-width: 3.4em;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    font-size: clamp(1.2rem, 5vmin, 2rem);
    text-align: center;
    color: var(--glove);
    background: var(--ink);
  }

  .urgent {
    background: #b3200e;
    animation: pop 1s infinite;
  }
</style>
