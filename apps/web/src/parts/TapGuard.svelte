<!--
  @component Keeps taps off controls that have just appeared, until the tapping has stopped: a finger that was
  aiming at the screen before must not press them. Put it in `{#key}` to guard a control whose meaning changes.
-->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  const QUIET_MS = 600;
  let guarding = $state(true);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function waitForQuiet(): void {
    if (!guarding) return;
    clearTimeout(timer);
    timer = setTimeout(() => (guarding = false), QUIET_MS);
  }

  onMount(() => {
    waitForQuiet();
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onpointerdowncapture={waitForQuiet} />

<div class={{ guarding }}>{@render children()}</div>

<style>
  div {
    display: contents;
  }

  .guarding {
    pointer-events: none;
  }

  .guarding :global(:is(button, .button)) {
    animation: appear 0.6s;
  }

  @keyframes appear {
    from {
      opacity: 0.2;
    }
  }
</style>
