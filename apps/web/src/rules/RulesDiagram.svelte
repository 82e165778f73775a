<script lang="ts">
  import type { RuleSet } from '@throwdown/rules';
  import { HANDS } from '../table/hands.ts';
  import { moveInitials, moveTitle } from '../table/words.ts';
  import { diagramOf } from './diagram.ts';

  const { ruleSet }: { ruleSet: RuleSet } = $props();

  const SPOT = 34;
  /** From a hand's centre to the middle of its name, which is on the side that no arrow comes from. */
  const NAME_OFFSET = SPOT + 18;
  const { spots, arrows } = $derived(diagramOf(ruleSet));
  const bottom = $derived(Math.max(...spots.map(({ y }) => y)));
</script>

<svg
  viewBox="-226 -240 452 {bottom + 310}"
  role="img"
  aria-label="Each move points at what it beats, as listed below"
>
  {#each arrows as { rule, from, angle, length } (rule)}
    <g transform="translate({from.x} {from.y}) rotate({angle})">
      <path d="M{SPOT} 0H{length - SPOT - 6}l-10-5v10l10-5" />
    </g>
  {/each}
  {#each arrows as { rule, from, angle, length } (rule)}
    {const flip = $derived(Math.abs(angle) > 90 ? 180 : 0)}
    <text
      dy="5"
      transform="translate({from.x} {from.y}) rotate({angle}) translate({length / 2 - 4}) rotate({flip})"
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
    <text class="name" x={x * 1.08} y={y + (y < 0 ? -NAME_OFFSET : NAME_OFFSET)} dy="8">
      {moveTitle(move)}
    </text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-height: max(15rem, 50svh);
    overflow: visible;
  }

  g {
    fill: var(--soft);
    stroke: var(--soft);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  text {
    font: 800 17px var(--display);
    text-anchor: middle;
    fill: var(--soft);
    stroke: var(--card);
    stroke-width: 9;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .name {
    font-size: 22px;
    fill: var(--text);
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
