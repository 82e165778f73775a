<script lang="ts">
  import { RULES_NAMES, type RulesChoice } from '@throwdown/rules';
  import { rulesTitle } from '../table/words.ts';

  let { rules = $bindable(), house = $bindable() }: RulesChoice = $props();
</script>

<label>
  Rule set
  <select bind:value={rules}>
    {#each RULES_NAMES as name (name)}<option value={name}>{rulesTitle({ rules: name })}</option>{/each}
    {#if house}<option value="house">{rulesTitle({ rules: 'house', house })}</option>{/if}
  </select>
</label>
