<script lang="ts">
  import { announcements } from '../browser/announcements.svelte.ts';
</script>

<div class="spoken" role="log" aria-live="polite" aria-label="Commentary">
  {#each announcements.lines as line (line)}
    <p>{line.text}</p>
  {/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
