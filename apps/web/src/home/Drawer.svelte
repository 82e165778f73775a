<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, summary, children }: { title: string; summary: string; children: Snippet } = $props();

  let open = $state(false);
</script>

<!-- A browser cannot point at a wrong field that is folded away. -->
<details bind:open oninvalidcapture={() => (open = true)}>
  <summary><b>{title}</b> <span class="soft">{summary}</span></summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    min-height: 44px;
    padding: 0.7rem 0.2rem;
    cursor: pointer;
  }
</style>
