<script lang="ts">
  import type { View } from '@throwdown/protocol';
  import { termsOf } from './terms.ts';

  const { view }: { view: View } = $props();

  const terms = $derived(termsOf(view));
</script>

{#if terms.length > 0}
  <div>
    {#each terms as term (term)}<p>{term}</p>{/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 0.25rem;
    padding-inline-start: 0.6rem;
    border-inline-start: 0.25rem solid var(--gold);
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: start;
    color: var(--soft);
  }

  p:first-child {
    font-weight: 600;
    color: var(--text);
  }
</style>
