<!-- @component The rules of the game at hand, with the other rule sets a tap away. -->
<script lang="ts">
  import { moveName, RULES_NAMES, ruleSetOf, type Move, type RulesChoice } from '@throwdown/rules';
  import AboutTable from '../house/AboutTable.svelte';
  import Choice from '../settings/Choice.svelte';
  import { showMovesOf } from '../table/move-art.svelte.ts';
  import MoveIcon from '../table/MoveIcon.svelte';
  import { isolated, moveTitle, rulesTitle } from '../table/words.ts';
  import RulesDiagram from './RulesDiagram.svelte';

  const { settings }: { settings: RulesChoice } = $props();

  const { house } = $derived(settings);
  const names = $derived(house ? (['house', ...RULES_NAMES] as const) : RULES_NAMES);
  let shown = $derived(settings.rules);
  const ruleSet = $derived(ruleSetOf({ rules: shown, house }));

  const hasTies = $derived(2 * ruleSet.rules.length < ruleSet.moves.length * (ruleSet.moves.length - 1));

  showMovesOf(() => (shown === 'house' ? settings : undefined));

  /** As in "crushes scissors and crushes lizard". The verbs are the table's own, in whatever language it was written. */
  function listWins(move: Move): string {
    const wins = ruleSet.rules.filter(([winner]) => winner === move);
    const phrases = wins.map(([, verb, loser]) => isolated(`${verb} ${moveName(loser)}`));
    return new Intl.ListFormat('en-GB').format(phrases) || 'beats nothing';
  }
</script>

<Choice
  label="Rules to show"
  options={names.map((rules) => ({ value: rules, text: rulesTitle({ rules, house }) }))}
  chosen={shown}
  onchoose={(rules: RulesChoice['rules']) => (shown = rules)}
/>
{#if shown !== settings.rules}
  <p class="soft">To play by these rules, choose them as the rule set of a new game.</p>
{/if}
<RulesDiagram {ruleSet} />
<ul>
  {#each ruleSet.moves as move (move)}
    <li>
      <MoveIcon {move} />
      <b><bdi>{moveTitle(move)}</bdi></b>
      {listWins(move)}.
    </li>
  {/each}
</ul>
<p class="soft">Both players pick in secret, and the hands open together. The same move twice is a tie.</p>
{#if hasTies}<p class="soft">Two moves of which neither beats the other are a tie too.</p>{/if}
{#if house && shown === 'house'}<AboutTable {house} />{/if}

<style>
  li {
    padding: 0.15rem 0;
  }
</style>
