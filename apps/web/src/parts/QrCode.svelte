<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { border: 3 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares.join('')} />
</svg>

<style>
  /* Dark on light in both themes, which is what scanners expect. */
  svg {
    flex: none;
    width: 8.5rem;
    border-radius: 0.5rem;
    background: #fff;
    fill: #000;
  }
</style>
