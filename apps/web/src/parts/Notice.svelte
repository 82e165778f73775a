<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** A floating notice comes and goes without moving a button from under a finger. */
    look?: 'plain' | 'loud' | 'floating';
    children: Snippet;
  }

  const { look = 'plain', children }: Props = $props();
</script>

<div class={['card row centred', look]} role="alert">{@render children()}</div>

<style>
  div {
    padding-block: 0.6rem;
    border-style: dashed;
    font-weight: 600;
  }

  .floating {
    position: fixed;
    z-index: 1;
    inset: 0 0 auto;
    padding: 0.15em 0.5em;
    border: 0;
    border-radius: 0;
    font-size: 0.85em;
    line-height: 1.2;
    color: var(--ink);
    background: var(--gold);
    pointer-events: none;
  }

  .loud {
    border-style: solid;
    color: #fff;
    background: #b3200e;
  }
</style>
