<!-- @component How often each move was played. It is a table whose cells wrap, to fit 15 moves or large text. -->
<script lang="ts">
  import type { Tells } from '@throwdown/bots/tells';
  import type { Move } from '@throwdown/rules';
  import { number } from '../language/formats.ts';
  import { moveTitle } from '../language/rules.ts';
  import { t } from '../language/t.ts';

  const { tells, moves }: { tells: Tells; moves: readonly Move[] } = $props();

  /** With more moves than this, those that were not played are left out of sight. */
  const FEW_MOVES = 5;

  const rows = $derived([
    { label: t('tells.inAll'), counts: tells.moves },
    { label: t('tells.afterAWin'), counts: tells.after.win },
    { label: t('tells.afterALoss'), counts: tells.after.loss },
    { label: t('tells.afterATie'), counts: tells.after.tie },
  ]);
</script>

<div class="counts" role="table" aria-label={t('tells.howOftenYouPlayed')}>
  <div class="spoken" role="row">
    <span role="columnheader">{t('tells.when')}</span>
    {#each moves as move (move)}<span role="columnheader">{moveTitle(move)}</span>{/each}
  </div>
  {#each rows as { label, counts } (label)}
    {#if counts}
      {const total = $derived(Object.values(counts).reduce((sum, count) => sum + count, 0))}
      <div class="line" role="row">
        <b role="rowheader">{label}</b>
        {#each moves as move (move)}
          {const count = $derived(counts[move] ?? 0)}
          <span
            class={count === 0 && moves.length > FEW_MOVES ? 'spoken' : 'count'}
            role="cell"
            data-move={moveTitle(move)}
            style:--share="{(100 * count) / total}%"
          >
            {number(count)}
          </span>
        {/each}
      </div>
    {/if}
  {/each}
</div>

<style>
  .counts {
    display: grid;
    gap: 0.6rem;
    font-size: 0.8rem;
  }

  .line {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 4.7rem), 1fr));
    gap: 0.15rem 0.7rem;
  }

  b {
    grid-column: 1 / -1;
  }

  .count {
    position: relative;
    display: flex;
    gap: 0.2rem;
    align-items: end;
    justify-content: space-between;
    border-block-end: 0.4rem solid var(--rule);
    font-weight: 700;
  }

  /* A screen reader has the name from the column's header. */
  .count::before {
    content: attr(data-move);
    content: attr(data-move) / '';
    min-width: 0;
    font-weight: 400;
    color: var(--soft);
  }

  .count::after {
    content: '';
    position: absolute;
    inset-block-start: 100%;
    inset-inline-start: 0;
    width: var(--share);
    height: 0.4rem;
    background: var(--corner);
  }
</style>
