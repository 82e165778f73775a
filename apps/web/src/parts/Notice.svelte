<script lang="ts">
  import type { Snippet } from 'svelte';

  const { loud = false, children }: { loud?: boolean; children: Snippet } = $props();
</script>

<div class={['card row centred', { loud }]} role="alert">{@render children()}</div>

<style>
  div {
    padding: 0.6rem 1rem;
    border-style: dashed;
    font-weight: 600;
  }

  .loud {
    border-style: solid;
    color: #fff;
    background: #b3200e;
  }
</style>
