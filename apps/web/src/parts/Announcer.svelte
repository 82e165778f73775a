<script lang="ts">
  import { announcements } from '../browser/announcements.svelte.ts';
  import { t } from '../language/t.ts';

  // With `fresh`, as inside a dialog, the lines from before it was shown are left out.
  const earlier = announcements.lines;
  const { fresh = false }: { fresh?: boolean } = $props();
</script>

<div class="spoken" role="log" aria-live="polite" aria-label={t('parts.commentary')}>
  {#each announcements.lines.filter((line) => !fresh || !earlier.includes(line)) as line (line)}
    <p>{line.text}</p>
  {/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
