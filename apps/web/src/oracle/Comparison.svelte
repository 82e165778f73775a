<!-- @component A challenge's figure, set beside recorded people's and pure chance's on one scale. -->
<script lang="ts">
  import { CHALLENGE_ROUNDS, type ChallengeScore, type Comparison } from '@throwdown/bots/challenge';
  import { percent } from '../language/formats.ts';
  import { t } from '../language/t.ts';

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

{#snippet group(label: string, comparison: Comparison)}
  {const [from, to] = $derived(usualRange(comparison))}
  <div>
    <p class="ends"><span>{label}</span> <b>{percent(comparison.median, 1)}</b></p>
    <div class="scale">
      <i class="band" style:inset-inline="{placeOf(from)}% {100 - placeOf(to)}%"></i>
      <i class="median" style:inset-inline-start="{placeOf(comparison.median)}%"></i>
      <i class="own" style:inset-inline-start="{placeOf(readability)}%"></i>
    </div>
  </div>
{/snippet}

<section class="card stack" aria-label={t('oracle.howYouCompare')}>
  <h2>{t('oracle.howYouCompare')}</h2>
  <p class="ends"><span><i class="own"></i> {t('oracle.you')}</span> <b>{percent(readability, 1)}</b></p>
  {@render group(t('oracle.recordedPeople'), people)}
  {@render group(t('oracle.pureChance'), chance)}
  <p class="axis ends soft" aria-hidden="true">
    <span>{t('oracle.hardToRead')}</span> <span>{t('oracle.easyToRead')}</span>
  </p>
  <p>
    {t('oracle.dieRange', { percent: percent(luckiest, 1), otherPercent: percent(unluckiest, 1) })}
  </p>
  <p class="soft">
    {t('oracle.figureExplained', { rounds: CHALLENGE_ROUNDS })}
  </p>
</section>

<style>
  section {
    padding-inline: min(1rem, 4vw);
  }

  .ends {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5rem;
    justify-content: space-between;
  }

  .axis {
    margin-block-start: -0.5rem;
    font-size: 0.75rem;
  }

  .scale {
    position: relative;
    height: 18px;
    background: var(--rule);
  }

  .scale i {
    position: absolute;
    inset-block: 0;
  }

  .band {
    background: #b79cff;
  }

  .median {
    width: 2px;
    background: var(--ink);
  }

  .own {
    display: inline-block;
    width: 14px;
    height: 14px;
    border: 2px solid var(--ink);
    background: var(--gold);
    margin-inline-end: 4px;
    rotate: 45deg;
  }

  .scale .own {
    margin-block: 2px;
    margin-inline-start: -7px;
  }
</style>
