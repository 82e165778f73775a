<script lang="ts">
  import type { Move } from '@throwdown/rules';

  interface Props {
    label: string;
    moves: readonly Move[];
    counts: Partial<Record<Move, number>>;
  }

  const { label, moves, counts }: Props = $props();

  const total = $derived(moves.reduce((sum, move) => sum + (counts[move] ?? 0), 0));
</script>

<tr>
  <th scope="row">{label}</th>
  {#each moves as move (move)}
    {const count = $derived(counts[move] ?? 0)}
    <td>{count}<span style="width: {total && (100 * count) / total}%"></span></td>
  {/each}
</tr>

<style>
  th {
    font-size: 0.8rem;
    text-align: start;
  }

  td {
    position: relative;
    height: 2.1rem;
    border-bottom: 0.5rem solid var(--rule);
    font-size: 0.875rem;
    text-align: center;
  }

  span {
    position: absolute;
    top: 100%;
    left: 0;
    height: 0.5rem;
    background: var(--corner);
  }
</style>
