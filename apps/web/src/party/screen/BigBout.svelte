<script lang="ts">
  import BoutBoard from '../BoutBoard.svelte';
  import { watchBout } from '../followed-bout.svelte.ts';

  const { room }: { room: string } = $props();

  const bout = watchBout(() => room);
</script>

<div><BoutBoard bout={bout.current} /></div>

<style>
  /* The board is drawn for a table, and this is for the back of a hall. */
  div {
    display: grid;
    zoom: 1.2;
  }

  div :global(.name) {
    font-size: 1.8rem;
  }

  div:only-child {
    zoom: 1.5;
  }
</style>
