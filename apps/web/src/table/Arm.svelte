<script lang="ts">
  import type { Move } from '@throwdown/rules';
  import { BURST, FIST, HANDS, outlineOf, type Pose } from './hands.ts';
  import { moveTitle } from './words.ts';

  const { move, pose }: { move: Move; pose: Pose } = $props();

  const hand = $derived(HANDS.get(move) ?? FIST);
</script>

<svg class={pose} viewBox="-230 -380 860 760" aria-hidden="true">
  {#if pose === 'won'}<polygon points={BURST} />{/if}
  <g>
    <path class="hand" d={outlineOf(hand)} transform={hand.transform} />
    <!-- A move that has no drawing is a fist that holds up a disc with its name. -->
    {#if !HANDS.has(move)}
      <circle class="hand" cx="320" r="245" />
      <text x="320" dy="0.35em" font-size={Math.min(170, 700 / move.length)}>{moveTitle(move)}</text>
    {/if}
    <path class="sleeve" d="M-60-135H-3000v270H-60z" />
    <path class="cuff" d="M-80-165h55q35 0 35 35v260q0 35-35 35h-55q-35 0-35-35v-260q0-35 35-35" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-width: 34;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  g {
    transform-origin: -700px 0;
    transition:
      rotate 0.25s,
      translate 0.25s;
  }

  .hand {
    fill: var(--glove);
  }

  text {
    font-family: var(--display);
    font-weight: 800;
    text-anchor: middle;
    fill: var(--ink);
    stroke: none;

    /* The right-hand arm is mirrored, and its text must be mirrored back. */
    scale: var(--mirror, 1) 1;
    transform-origin: 320px 0;
  }

  .sleeve {
    fill: var(--ink);
  }

  .cuff {
    fill: var(--corner);
  }

  polygon {
    fill: var(--gold);
    stroke-width: 20;
    transform-origin: 230px 0;
    animation: pop 0.25s;
  }

  .ready g {
    translate: -20px;
  }

  .pumping g {
    animation: pump 0.24s 3 ease-in-out;
  }

  .lost g {
    rotate: 6deg;
    translate: -70px;
  }

  .lost .hand {
    fill: color-mix(in srgb, var(--glove) 55%, var(--corner));
  }

  @keyframes pump {
    55% {
      rotate: -14deg;
    }
  }
</style>
