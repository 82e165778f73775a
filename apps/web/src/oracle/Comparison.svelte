<!-- @component A challenge's figure, set beside recorded people's and pure chance's on one scale. -->
<script lang="ts">
  import { CHALLENGE_ROUNDS, type ChallengeScore, type Comparison } from '@throwdown/bots/challenge';
  import { number, percent } from './numbers.ts';

  const { score }: { score: ChallengeScore } = $props();

  const { readability, people, chance } = $derived(score);
  const [luckiest, unluckiest] = $derived(usualRange(chance));
  const lowest = $derived(Math.min(readability, luckiest) - 0.03);
  const highest = $derived(Math.max(readability, usualRange(people)[1]) + 0.03);
  const placeOf = (figure: number): number => (100 * (figure - lowest)) / (highest - lowest);

  /** From the 5th percentile to the 95th. */
  function usualRange({ quantiles }: Comparison): [number, number] {
    return [quantiles[1] ?? 0, quantiles.at(-2) ?? 1];
  }
</script>

{#snippet scale(label: string, figure: number, [from, to]: [number, number], isOwn: boolean)}
  <div>
    <p class="label"><span>{label}</span> <b>{percent(figure, 1)}</b></p>
    <div class="scale">
      <i class="range" style:inset-inline="{placeOf(from)}% {100 - placeOf(to)}%"></i>
      <i class={['mark', { isOwn }]} style:inset-inline-start="{placeOf(figure)}%"></i>
    </div>
  </div>
{/snippet}

<section class="card stack" aria-label="How you compare">
  <h2>How you compare</h2>
  {@render scale('You', readability, [readability, readability], true)}
  {@render scale('A typical person', people.median, usualRange(people), false)}
  {@render scale('Pure chance', chance.median, usualRange(chance), false)}
  <p>
    <b>Luck is a large part of {number(CHALLENGE_ROUNDS)} rounds.</b>
    Nine times in ten, a die gets between {percent(luckiest, 1)} and {percent(unluckiest, 1)}.
  </p>
  <p class="soft">
    The figure is the average chance that Oracle gave the moves that you then played, so lower is harder to
    read. Each band holds nine in ten of its group. The people are Brockbank and Vul’s, recorded in their
    first
    {number(CHALLENGE_ROUNDS)} rounds against other bots.
  </p>
</section>

<style>
  section {
    padding-inline: min(1rem, 4vw);
  }

  .label {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5rem;
    justify-content: space-between;
  }

  .scale {
    position: relative;
    height: 16px;
    background: linear-gradient(var(--rule) 0 0) center / 100% 3px no-repeat;
  }

  i {
    position: absolute;
    border-radius: 8px;
  }

  .range {
    inset-block: 3px;
    background: #b79cff;
  }

  .mark {
    width: 16px;
    height: 16px;
    margin-inline-start: -8px;
    border: 2px solid var(--ink);
    background: var(--glove);
  }

  .isOwn {
    background: var(--gold);
  }
</style>
