<script lang="ts">
  import type { Settings } from '@throwdown/protocol';
  import { describeStake } from './words.ts';

  const { settings }: { settings: Settings } = $props();

  const text = $derived(describeStake(settings));
</script>

{#if text}<p>{text}</p>{/if}

<style>
  p {
    inline-size: fit-content;
    margin: 0.3rem auto 0.1rem;
    padding: 0.15rem 0.6rem;
    overflow: clip;
    border-radius: 0.4rem;
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.25;
    color: var(--gold);
    background: var(--ink);
  }
</style>
