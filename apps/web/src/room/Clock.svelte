<script lang="ts">
  import { Countdown } from './countdown.svelte.ts';

  const { ms, from }: { ms: number; from: number } = $props();

  const left = new Countdown(() => ({ ms, from }));
</script>

<p class={['display', { urgent: left.seconds <= 5 }]} role="timer" aria-label="Time left">{left.digits}</p>

<style>
  p {
    position: absolute;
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
