<!-- @component The rules of the game at hand, with the other rule sets a tap away. -->
<script lang="ts">
  import { moveName, RULES_NAMES, ruleSetOf, type Move, type RulesChoice } from '@throwdown/rules';
  import Choice from '../settings/Choice.svelte';
  import MoveIcon from '../table/MoveIcon.svelte';
  import { moveTitle, rulesTitle } from '../table/words.ts';
  import RulesDiagram from './RulesDiagram.svelte';

  const { settings }: { settings: RulesChoice } = $props();

  const { house } = $derived(settings);
  const names = $derived(house ? (['house', ...RULES_NAMES] as const) : RULES_NAMES);
  let shown = $derived(settings.rules);
  const ruleSet = $derived(ruleSetOf({ rules: shown, house }));

  /** As in "crushes scissors and crushes lizard". */
  function describeWins(move: Move): string {
    const wins = ruleSet.rules.filter(([winner]) => winner === move);
    const phrases = wins.map(([, verb, loser]) => `${verb} ${moveName(loser)}`);
    return new Intl.ListFormat('en-GB').format(phrases) || 'beats nothing';
  }
</script>

<Choice
  label="Rules to show"
  options={names.map((rules) => ({ value: rules, text: rulesTitle({ rules, house }) }))}
  chosen={shown}
  onchoose={(rules) => (shown = rules)}
/>
{#if shown !== settings.rules}
  <p class="soft">To play by these rules, choose them as the rule set of a new game.</p>
{/if}
<RulesDiagram {ruleSet} />
<ul>
  {#each ruleSet.moves as move (move)}
    <li>
      <MoveIcon {move} />
      <b>{moveTitle(move)}</b>
      {describeWins(move)}.
    </li>
  {/each}
</ul>
<p class="soft">Both players pick in secret, and the hands open together. The same move twice is a tie.</p>

<style>
  li {
    padding: 0.15rem 0;
  }
</style>
