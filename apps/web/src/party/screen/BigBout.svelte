<script lang="ts">
  import BoutBoard from '../BoutBoard.svelte';
  import { watchBout } from '../followed-bout.svelte.ts';

  const { room, isFinal }: { room: string; isFinal: boolean } = $props();

  const bout = watchBout(() => room);
</script>

<div class={{ final: isFinal }}><BoutBoard bout={bout.current} /></div>

<style>
  /* The board is drawn for a table, and this is for the back of a hall. */
  div {
    display: grid;
    zoom: 1.2;
  }

  div :global(.name) {
    font-size: 1.8rem;
  }

  .final {
    zoom: 1.5;
  }
</style>
