<script lang="ts">
  import type { View } from '@throwdown/protocol';
  import { describeFormat } from '../language/rules.ts';
  import { t } from '../language/t.ts';
  import { atMatchPoint } from './words.ts';

  const { view }: { view: View } = $props();

  const { format } = $derived(view.settings);
  const round = $derived(view.phase.kind === 'playing' ? view.phase.round : (view.last?.round ?? 1));
</script>

<p>
  <span class="display">{t('table.round', { round })}</span>
  {#if atMatchPoint(view).length > 0}
    <strong class="display">{t('table.matchPoint')}</strong>
  {:else}
    <span class="soft">
      {format.kind === 'rounds' ? t('table.ofRounds', { rounds: format.rounds }) : describeFormat(format)}
    </span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    justify-content: center;
    min-height: 1.6rem;
  }

  strong {
    padding: 0.1rem 0.6rem;
    border-radius: 0.4rem;
    color: var(--gold);
    background: var(--ink);
    outline: 0.14rem solid var(--gold);
    rotate: -2deg;
    animation: pop 0.5s 2;
  }
</style>
