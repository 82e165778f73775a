<!-- @component Oracle: a crystal ball with one eye. -->
<script lang="ts">
  import type { Mood } from './voice.ts';

  const { mood }: { mood: Mood } = $props();

  /** How far down the lid is, where the pupil looks and how wide it is, and the paths of the brow and the mouth. */
  const LOOKS: Record<
    Mood,
    { lid: number; pupil: [x: number, y: number, size: number]; brow: string; mouth: string }
  > = {
    watching: { lid: 7, pupil: [0, 1, 1], brow: 'M36 20Q50 16 64 20', mouth: 'M43 67Q50 67 57 67' },
    keen: { lid: 11, pupil: [-5, 2, 1], brow: 'M35 23Q50 21 65 15', mouth: 'M42 67Q52 70 60 64' },
    smug: { lid: 15, pupil: [-4, 4, 1], brow: 'M35 21Q48 12 65 19', mouth: 'M37 63Q52 76 65 61' },
    puzzled: { lid: 3, pupil: [6, -3, 0.85], brow: 'M36 15Q48 24 64 21', mouth: 'M42 69Q49 63 58 67' },
    startled: {
      lid: 0,
      pupil: [0, 0, 0.55],
      brow: 'M37 17Q50 8 63 17',
      mouth: 'M46 68a4 5 0 1 0 8 0a4 5 0 1 0-8 0',
    },
    thinking: { lid: 30, pupil: [0, 1, 1], brow: 'M36 20Q50 16 64 20', mouth: 'M46 67Q50 68 54 67' },
    beaten: { lid: 0, pupil: [0, 0, 0], brow: 'M36 22Q44 15 56 15', mouth: 'M39 70Q50 60 61 70' },
  };

  const EYE = 'M26 42Q50 14 74 42Q50 68 26 42Z';
  const id = $props.id();
  const { lid, pupil, brow, mouth } = $derived(LOOKS[mood]);
</script>

<svg viewBox="6 1 88 98" aria-hidden="true" data-mood={mood}>
  <clipPath {id}><path d={EYE} /></clipPath>
  <path class="stand" d="M31 78h38l9 18H22z" />
  <circle class="ball" cx="50" cy="44" r="40" />
  <path class="shine" d="M18 36a33 33 0 0 1 9-16" />
  <g clip-path="url(#{id})">
    <path class="white" d={EYE} />
    <g class="pupil" style:transform="translate({50 + pupil[0]}px, {41 + pupil[1]}px) scale({pupil[2]})">
      <circle class="stand" r="10" />
      <circle class="dark" r="3.5" />
    </g>
    <rect class="lid" x="20" y="-8" width="60" height="34" style:translate="0 {lid}px" />
  </g>
  <path d={EYE} />
  <path d={brow} />
  <path d={mouth} />
  {#if mood === 'beaten'}
    <path d="M43 35l14 13m0-13L43 48" />
    <path class="crack" d="M69 9l-5 11 10 5-2 9m2-9 9 3" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke: var(--ink);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ball {
    fill: #b79cff;
  }

  .lid {
    fill: #9572f0;
  }

  .stand {
    fill: var(--gold);
  }

  .white {
    fill: var(--glove);
  }

  .dark {
    fill: var(--ink);
  }

  .shine {
    stroke: var(--glove);
  }

  .crack {
    stroke-width: 2.5;
  }

  .lid,
  .pupil {
    transition: all 0.2s;
  }
</style>
