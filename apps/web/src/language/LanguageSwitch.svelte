<script lang="ts">
  import { language, switchLanguage } from './choice.ts';
  import { t } from './t.ts';
  import { languages } from './list.ts';
</script>

<div class="row fill">
  {#each languages as [tag, name] (tag)}
    <button lang={tag} translate="no" aria-current={tag === language} onclick={() => switchLanguage(tag)}>
      {name}
    </button>
  {/each}
</div>
<p class="soft">{t('language.modelMade')}</p>

<style>
  [aria-current='true'] {
    color: var(--ink);
    background: var(--gold);
  }
</style>
