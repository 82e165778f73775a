<!--
  @component Keeps taps off controls that have just appeared, until the tapping has stopped: a finger that was
  aiming at what was there before must not press them.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the controls mean now. They are guarded again whenever it changes, and not at all while it is false. */
    meaning?: string | number | boolean;
    children: Snippet;
  }

  const { meaning = true, children }: Props = $props();

  const QUIET_MS = 600;
  // Derived, so that the effect runs when the value changes, and not whenever what it was made from does.
  const current = $derived(meaning);
  let guarding = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function guard(): void {
    guarding = true;
    clearTimeout(timer);
    timer = setTimeout(() => (guarding = false), QUIET_MS);
  }

  $effect.pre(() => {
    if (current !== false) guard();
  });
</script>

<svelte:document onpointerdowncapture={() => guarding && guard()} />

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
