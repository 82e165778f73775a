<script lang="ts">
  import { moveName, ruleSetOf, type Move, type RulesChoice } from '@throwdown/rules';
  import { HANDS } from '../table/hands.ts';
  import MoveIcon from '../table/MoveIcon.svelte';
  import { moveInitials, moveTitle } from '../table/words.ts';
  import { diagramOf } from './diagram.ts';

  const { settings }: { settings: RulesChoice } = $props();

  const SPOT = 34;
  const ruleSet = $derived(ruleSetOf(settings));
  const { spots, arrows } = $derived(diagramOf(ruleSet));
  const bottom = $derived(Math.max(...spots.map(({ y }) => y)));

  /** As in "crushes scissors and crushes lizard". */
  function describeWins(move: Move): string {
    const wins = ruleSet.rules.filter(([winner]) => winner === move);
    const phrases = wins.map(([, verb, loser]) => `${verb} ${moveName(loser)}`);
    return new Intl.ListFormat('en-GB').format(phrases) || 'beats nothing';
  }
</script>

<svg
  viewBox="-202 -210 404 {bottom + 250}"
  role="img"
  aria-label="Each move points at what it beats, as listed below"
>
  {#each arrows as { rule, from, angle, length } (rule)}
    <g transform="translate({from.x} {from.y}) rotate({angle})">
      <path d="M{SPOT} 0H{length - SPOT - 6}l-10-5v10l10-5" />
    </g>
  {/each}
  {#each arrows as { rule, from, angle, length } (rule)}
    <text
      dy="5"
      transform="translate({from.x} {from.y}) rotate({angle}) translate({length / 2 - 4}) rotate({Math.abs(
        angle,
      ) > 90
        ? 180
        : 0})"
    >
      {rule[1]}
    </text>
  {/each}
  {#each spots as { move, x, y } (move)}
    {const hand = $derived(HANDS.get(move))}
    <circle cx={x} cy={y} r={SPOT} />
    {#if hand}
      {const [width, height, , , outline] = $derived(hand.icon.icon)}
      <path
        class="hand"
        d={String(outline)}
        transform="translate({x} {y}) scale(0.08) translate({-width / 2} {-height / 2})"
      />
    {:else}
      <text class="hand" {x} y={y + 10}>{moveInitials(move)}</text>
    {/if}
  {/each}
</svg>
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

  svg {
    width: 100%;
    max-height: max(15rem, 55svh);
  }

  g {
    fill: var(--soft);
    stroke: var(--soft);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  text {
    font: 800 16px var(--display);
    text-anchor: middle;
    fill: var(--text);
    stroke: var(--card);
    stroke-width: 9;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  circle {
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 3;
  }

  .hand {
    font-size: 28px;
    fill: var(--ink);
    stroke: none;
  }
</style>
