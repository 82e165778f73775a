<!-- @component The way to another device, and a warning if this browser may clear its storage. -->
<script lang="ts">
  import { askForLastingStorage } from '../browser/lasting-storage.ts';
  import { t } from '../language/t.ts';

  let isLasting = $state(false);
  void askForLastingStorage().then((isGranted) => (isLasting = isGranted));
</script>

<p class="soft">
  {#if isLasting}
    {t('home.keptHere')}
  {:else}
    {t('home.keptHereForNow')}
  {/if}
</p>
<a class="button" href="transfer">{t('home.backUpOrMove')}</a>

<style>
  .button {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
