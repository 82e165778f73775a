<!-- @component Below a table's rules: whose idea it is, and a way to keep one that somebody else brought. -->
<script lang="ts">
  import type { HouseRules } from '@throwdown/rules';
  import { PRESETS } from '@throwdown/rules/presets';
  import Problem from '../parts/Problem.svelte';
  import { isSameTable, keepTable, keptIdOf } from './kept-tables.ts';

  const { house }: { house: HouseRules } = $props();

  const isPreset = $derived(Object.values(PRESETS).some((preset) => isSameTable(preset, house)));
  let keptId = $derived<string | null | undefined>(keptIdOf(house));
</script>

{#if isSameTable(house, PRESETS.seven)}
  <p class="soft">These seven moves are David Lovelace’s idea.</p>
{:else if !isPreset}
  {#if !keptId}
    <button type="button" onclick={() => (keptId = keepTable(house))}> Keep these rules </button>
  {/if}
  <p class="soft" role="status">{keptId ? 'These rules are kept in this browser, for any new game.' : ''}</p>
  <Problem
    text={keptId === null ? 'This browser’s storage is blocked or full, so nothing can be kept.' : null}
  />
{/if}
