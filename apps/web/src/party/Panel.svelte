<!-- @component A poster-coloured panel, as the table's ring is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { colour, children }: { colour: 'red' | 'blue' | 'gold'; children: Snippet } = $props();
</script>

<div style:--corner="var(--{colour})">{@render children()}</div>

<style>
  div {
    position: relative;
    display: grid;
    padding: min(0.8rem, 3vw);
    overflow: clip;
    border: var(--border);
    border-color: var(--shadow);
    border-radius: 1.25rem;
    text-align: center;
    color: var(--ink);
    background: radial-gradient(#1d1a2b17 22%, #0000 26%) 0 0 / 0.6rem 0.6rem var(--corner);
  }
</style>
