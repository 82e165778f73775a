<script lang="ts">
  import type { PartyStyle } from '@throwdown/protocol';
  import { t } from '../../language/t.ts';

  let { style = $bindable() }: { style: PartyStyle } = $props();

  const STYLES = [
    { value: 'knockout', title: t('party.knockout'), note: t('party.knockoutNote') },
    { value: 'all-at-once', title: t('party.allAtOnce'), note: t('party.allAtOnceNote') },
  ];
</script>

<div role="radiogroup" aria-label={t('party.style')}>
  {#each STYLES as { value, title, note } (value)}
    <label>
      <input type="radio" name="style" {value} bind:group={style} />
      <span><b class="display">{title}</b>{note}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  label {
    display: flex;
    flex: 1 1 9rem;
    gap: 0.5rem;
    min-height: 44px;
    padding: 0.6rem min(0.6rem, 3vw);
    border: var(--border);
    border-radius: 0.75rem;
    font-weight: 400;
    background: var(--card);
    cursor: pointer;
  }

  label:has(:checked) {
    color: var(--ink);
    background: var(--gold);
  }

  input {
    flex: none;
    width: 1.1rem;
    min-width: 0;
    height: 1.2rem;
    min-height: 0;
    accent-color: var(--ink);
  }

  b {
    display: block;
    font-size: 1.05rem;
  }
</style>
