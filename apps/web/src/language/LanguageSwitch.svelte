<script lang="ts">
  import Popup from '../parts/Popup.svelte';
  import { language, LANGUAGES, switchLanguage } from './choice.ts';
  import { t } from './t.ts';
</script>

<Popup label={t('language.current', { name: t('language.name') })} title={t('language.choose')}>
  <div class="row fill">
    {#each LANGUAGES as [tag, name] (tag)}
      <button lang={tag} translate="no" aria-current={tag === language} onclick={() => switchLanguage(tag)}>
        {name}
      </button>
    {/each}
  </div>
  <p class="soft">{t('language.modelMade')}</p>
</Popup>

<style>
  [aria-current='true'] {
    color: var(--ink);
    background: var(--gold);
  }
</style>
