<script lang="ts">
  import { displayNames } from '@throwdown/protocol';
  import { SEATS, type Move } from '@throwdown/rules';
  import Lazy from '../parts/Lazy.svelte';
  import Page from '../parts/Page.svelte';
  import Board from '../table/Board.svelte';
  import Moves from '../table/Moves.svelte';
  import Quit from '../table/Quit.svelte';
  import Result from '../table/Result.svelte';
  import { Reveal } from '../table/reveal.svelte.ts';
  import RoundLine from '../table/RoundLine.svelte';
  import Rounds from '../table/Rounds.svelte';
  import Table from '../table/Table.svelte';
  import { isCutShort } from '../table/words.ts';
  import { roundsOf, turnOf, viewOf, type LocalMatch } from './local-match.ts';
  import Pass from './Pass.svelte';

  interface Props {
    match: LocalMatch;
    onchange: (match: LocalMatch) => void;
    onrematch: (match: LocalMatch) => void;
    onleave: () => void;
  }

  const { match, onchange, onrematch, onleave }: Props = $props();

  // svelte-ignore state_referenced_locally
  const reveal = new Reveal(viewOf(match), ({ players }) => ({ names: displayNames(players), you: null }));
  const { view, cast, step } = $derived(reveal);
  const rounds = $derived(roundsOf(match));
  const turn = $derived(turnOf(match));
  const result = $derived(view.phase.kind === 'over' && step === 'done' ? view.phase : null);
  let passing = $state(true);

  function change(news: Partial<LocalMatch>): void {
    const next = { ...match, ...news };
    passing = true;
    onchange(next);
    reveal.follow(viewOf(next));
  }

  const onpick = (move: Move): void => change({ picks: [...match.picks, move] });
</script>

<Page title="Two on one device" rules={match.rules}>
  <Table {cast} onskip={() => reveal.skip()}>
    {#snippet board()}<Board
        {view}
        {cast}
        {step}
        closed={result ? isCutShort(view) : turn === 1 || !passing}
      />{/snippet}

    {#if result}
      <Result {view} {result} {cast} />
      <button class="primary" onclick={() => onrematch(match)}>Rematch</button>
      <button onclick={onleave}>Change the game</button>
    {:else}
      <RoundLine {view} />
      {#if passing && step === 'done'}
        <Pass name={cast.names[turn]} ontake={() => (passing = false)} />
      {:else}
        <h2 class="centred">{passing ? 'Both look!' : `${cast.names[turn]}, pick in secret`}</h2>
        <Moves {reveal} open={!passing} conceal {onpick} />
      {/if}
      <div class="centred">
        <Quit
          consequence={match.format.kind === 'open'
            ? 'The score stands as it is.'
            : `${cast.names[turn]} will lose it.`}
          onquit={() => change({ quitter: turn })}
        />
      </div>
    {/if}

    {#snippet aside()}
      {#each result ? SEATS : [] as seat (seat)}
        <Lazy
          load={() => import('../tells/Tells.svelte')}
          props={{ rounds, rules: match.rules, seat, title: `${cast.names[seat]}: your tells` }}
        />
      {/each}
      <Rounds {rounds} count={view.last?.round ?? 0} {cast} />
    {/snippet}
  </Table>
</Page>
