<script lang="ts">
  import type { RuleSet } from '@throwdown/rules';
  import { HANDS } from '../table/hands.ts';
  import { diagramOf } from './diagram.ts';

  const { ruleSet }: { ruleSet: RuleSet } = $props();

  const SPOT = 34;
  const { spots, arrows } = $derived(diagramOf(ruleSet));
  const bottom = $derived(Math.max(...spots.map(({ y }) => y)));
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
    {const [width, height, , , outline] = $derived(HANDS[move].icon.icon)}
    <circle cx={x} cy={y} r={SPOT} />
    <path
      class="hand"
      d={String(outline)}
      transform="translate({x} {y}) scale(0.08) translate({-width / 2} {-height / 2})"
    />
  {/each}
</svg>

<style>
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
    fill: var(--ink);
  }
</style>
