<script lang="ts">
  import { describeSeconds } from '../table/words.ts';

  let { moveSeconds = $bindable() }: { moveSeconds: number | null } = $props();

  const USUAL = [5, 10, 20, 60, 3600, 86_400];
  // A room that was made from a terminal can have any clock.
  const choices = moveSeconds === null || USUAL.includes(moveSeconds) ? USUAL : [moveSeconds, ...USUAL];
</script>

<label>
  Clock
  <select bind:value={moveSeconds}>
    <option value={null}>No clock</option>
    {#each choices as seconds (seconds)}
      <option value={seconds}>{describeSeconds(seconds)} to answer a move</option>
    {/each}
  </select>
</label>
