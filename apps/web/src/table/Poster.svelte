<script lang="ts">
  import type { Move, Pair } from '@throwdown/rules';
  import Plate from './Plate.svelte';
  import Ring from './Ring.svelte';

  const { moves, caption }: { moves: Pair<Move | null>; caption?: string } = $props();
</script>

<Ring sides={[0, 1]} {moves} pose="open">
  {#if caption}<Plate><p class="display">{caption}</p></Plate>{/if}
</Ring>
