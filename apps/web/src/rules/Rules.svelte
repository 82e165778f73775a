<script lang="ts">
  import { moveName, RULE_SETS, type RulesName } from '@throwdown/rules';
  import Icon from '../parts/Icon.svelte';
  import { HANDS } from '../table/hands.ts';
  import { moveTitle } from '../table/words.ts';
  import Diagram from './Diagram.svelte';

  const { rules }: { rules: RulesName } = $props();

  const ruleSet = $derived(RULE_SETS[rules]);
</script>

<Diagram {ruleSet} />
<ul>
  {#each ruleSet.moves as move (move)}
    {const wins = $derived(ruleSet.rules.filter(([winner]) => winner === move))}
    <li>
      <Icon of={HANDS[move].icon} />
      <b>{moveTitle(move)}</b>
      {wins.map(([, verb, loser]) => `${verb} ${moveName(loser)}`).join(' and ')}.
    </li>
  {/each}
</ul>
<p class="soft">Both players pick in secret, and the hands open together. The same move twice is a tie.</p>

<style>
  li {
    padding: 0.15rem 0;
  }
</style>
