<!-- @component A stage of a knockout in words, for a phone and for a screen reader. -->
<script lang="ts">
  import type { Slot } from '../bracket.ts';

  const { slots, label }: { slots: Slot[]; label: string } = $props();
</script>

<ol aria-label={label}>
  {#each slots as { entrants: [first, second], winner, score, isBye }, index (index)}
    {const [won, lost] = $derived(winner === 1 ? [second, first] : [first, second])}
    <li>
      {#if isBye}
        <bdi>{(first ?? second)?.label}</bdi> has a bye.
      {:else if winner !== null && score}
        <b><bdi>{won?.label}</bdi></b> beat <bdi>{lost?.label}</bdi>, {score[winner]} to {score[1 - winner]}.
      {:else if winner !== null}
        <b><bdi>{won?.label}</bdi></b> goes on, and <bdi>{lost?.label}</bdi> is out.
      {:else if first && second && score}
        <bdi>{first.label}</bdi> is playing <bdi>{second.label}</bdi>, and it stands {score[0]} to {score[1]}.
      {:else if first && second}
        <bdi>{first.label}</bdi> plays <bdi>{second.label}</bdi>.
      {:else if first ?? second}
        <bdi>{(first ?? second)?.label}</bdi> is waiting for an opponent.
      {:else}
        To be decided.
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding-block: 0.3rem;
    border-block-start: 1px solid var(--rule);
  }
</style>
