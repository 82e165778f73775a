<!-- @component Below a table's rules: whose idea it is, and a way to keep one that somebody else brought. -->
<script lang="ts">
  import type { HouseRules } from '@throwdown/rules';
  import { PRESETS } from '@throwdown/rules/presets';
  import { t } from '../language/t.ts';
  import Problem from '../parts/Problem.svelte';
  import { isSameTable, keepTable, keptIdOf } from './kept-tables.ts';

  const { house }: { house: HouseRules } = $props();

  const isPreset = $derived(Object.values(PRESETS).some((preset) => isSameTable(preset, house)));
  let keptId = $derived<string | null | undefined>(keptIdOf(house));
</script>

{#if isSameTable(house, PRESETS.seven)}
  <p class="soft">{t('house.sevenCredit')}</p>
{:else if !isPreset}
  {#if !keptId}
    <button type="button" onclick={() => (keptId = keepTable(house))}>{t('house.keepTheseRules')}</button>
  {/if}
  <p class="soft" role="status">{keptId ? t('house.rulesKept') : ''}</p>
  <Problem text={keptId === null ? t('house.storageBlocked') : null} />
{/if}
