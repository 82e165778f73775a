<script lang="ts">
  import { t } from '../language/t.ts';
  import { describeSeconds } from '../table/words.ts';

  let { moveSeconds = $bindable() }: { moveSeconds: number | null } = $props();

  const USUAL = [5, 10, 20, 60, 3600, 86_400];
  // A room that was made from a terminal can have any clock.
  const choices = moveSeconds === null || USUAL.includes(moveSeconds) ? USUAL : [moveSeconds, ...USUAL];
</script>

<label>
  {t('settings.clock')}
  <select bind:value={moveSeconds}>
    <option value={null}>{t('settings.noClock')}</option>
    {#each choices as seconds (seconds)}
      <option value={seconds}>
        {t('settings.durationAnswerMove', { duration: describeSeconds(seconds) })}
      </option>
    {/each}
  </select>
</label>
