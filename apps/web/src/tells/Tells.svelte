<script lang="ts">
  import type { Round } from '@throwdown/protocol';
  import { otherSeat, ruleSetOf, type RulesName, type Seat } from '@throwdown/rules';
  import Reload from '../parts/Reload.svelte';
  import MoveIcon from '../table/MoveIcon.svelte';
  import { moveTitle } from '../table/words.ts';
  import TellsRow from './TellsRow.svelte';

  interface Props {
    rounds: readonly Round[];
    rules: RulesName;
    seat: Seat;
    title?: string;
  }

  const { rounds, rules, seat, title = 'Your tells' }: Props = $props();

  const played = $derived(
    rounds.flatMap(({ moves }) => {
      const [own, theirs] = [moves[seat], moves[otherSeat(seat)]];
      return own && theirs ? { own, theirs } : [];
    }),
  );
  // Loaded on demand: the analysis, with its solver, is a tenth of the page and is needed only after a match.
  const analysis = import('@throwdown/bots/tells');
  const { moves } = $derived(ruleSetOf({ rules }));
</script>

{#await analysis then { readTells }}
  {const tells = $derived(readTells(rules, played))}
  <section class="card stack seat-{seat}" aria-label={title}>
    <h2>{title}</h2>
    <p>
      {tells.habit
        ? `${tells.habit.sentence}.`
        : 'There is too little to tell: no habit stands out from chance.'}
    </p>
    {#if played.length > 0}
      <table>
        <thead>
          <tr>
            <th scope="col"><span class="spoken">When</span></th>
            {#each moves as move (move)}
              <th scope="col"><MoveIcon {move} /><span class="spoken">{moveTitle(move)}</span></th>
            {/each}
          </tr>
        </thead>
        <tbody>
          <TellsRow label="In all" {moves} counts={tells.moves} />
          <TellsRow label="After a win" {moves} counts={tells.after.win} />
          <TellsRow label="After a loss" {moves} counts={tells.after.loss} />
          <TellsRow label="After a tie" {moves} counts={tells.after.tie} />
        </tbody>
      </table>
    {/if}
  </section>
{:catch}
  <Reload reason="Your tells did not load: the connection dropped, or Throwdown has been updated." />
{/await}

<style>
  table {
    width: 100%;
    border-spacing: 0.2rem;
    table-layout: fixed;
  }

  th {
    font-size: 1.2rem;
  }

  th:first-child {
    width: 5.6rem;
  }
</style>
