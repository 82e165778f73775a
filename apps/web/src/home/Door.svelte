<!-- @component One of the three ways to play, under a heading that is ruled off on both sides. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
  }

  h2 {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin-block-end: -0.2rem;
    font-size: 0.95rem;
    color: var(--soft);
  }

  h2::before,
  h2::after {
    content: '';
    flex: 1;
    border-top: 0.14rem solid var(--rule);
  }
</style>
