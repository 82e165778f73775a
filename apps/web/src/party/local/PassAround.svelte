<script lang="ts">
  import { standingsOf } from '@throwdown/client';
  import type { Move } from '@throwdown/rules';
  import { doubleTapTest } from '../../browser/input.ts';
  import { play } from '../../browser/sound.ts';
  import Moves from '../../table/Moves.svelte';
  import { announced } from '../announced.ts';
  import Crowd from '../Crowd.svelte';
  import Panel from '../Panel.svelte';
  import Layout from '../phone/Layout.svelte';
  import { downloadResults } from '../results/download.ts';
  import PlaceTable from '../results/PlaceTable.svelte';
  import Podium from '../results/Podium.svelte';
  import Split from '../Split.svelte';
  import { describeProgress, gameTitle } from '../words.ts';
  import { standingOf, type LocalParty } from './local-party.ts';

  interface Props {
    party: LocalParty;
    onchange: (party: LocalParty) => void;
    onagain: (party: LocalParty) => void;
    onleave: () => void;
  }

  const { party, onchange, onagain, onleave }: Props = $props();

  const standing = $derived(standingOf(party));
  const { turn, last, entrants, throws, byLot } = $derived(standing);
  const [done, of] = $derived(standing.progress);
  const { picks, rules } = $derived(party);
  const standings = $derived(standingsOf(standing));
  /** After a round's last throw the device is `gathering` everybody, so that its holder does not see the result alone. */
  // svelte-ignore state_referenced_locally
  let step = $state<'passing' | 'picking' | 'gathering' | 'revealed'>(
    last && turn && done === 0 ? 'gathering' : 'passing',
  );

  function onpick(move: Move): void {
    const next = { ...party, moves: [...party.moves, move] };
    step = standingOf(next).progress[0] === 0 ? 'gathering' : 'passing';
    play('lock');
    onchange(next);
  }

  function throwers(move: Move): string[] {
    return entrants.filter(({ id }) => throws.at(-1)?.moves[id] === move).map(({ label }) => label);
  }
</script>

{#snippet onward(to: typeof step, words: string)}
  {const isSecondTap = doubleTapTest()}
  <button class="onward primary" onclick={(event) => isSecondTap(event) || (step = to)}>{words}</button>
{/snippet}

<h1><bdi>{party.title || gameTitle({ style: 'all-at-once', picks })}</bdi></h1>
<Layout tall={turn !== null || step !== 'passing'}>
  {#snippet stage()}
    {#if step === 'revealed' && last}
      <Split outcome={last} {picks} {rules} {throwers} />
    {:else if turn === null && step === 'passing'}
      <Podium
        podium={standings.slice(0, 4).map((each) => ({ ...each, place: each.place ?? 0 }))}
        {picks}
        {byLot}
      />
    {:else}
      {const all = $derived(step === 'gathering' ? Object.keys(throws.at(-1)?.moves ?? {}).length : null)}
      <Panel colour="blue">
        <div class="round">
          <p class="number display">Round {throws.length + (all === null ? 1 : 0)}</p>
          <p class="display">
            {describeProgress({ style: 'all-at-once', progress: [all ?? done, all ?? of] })}
          </p>
          <Crowd count={all ?? done} faint={all === null ? of - done : 0} />
        </div>
      </Panel>
    {/if}
  {/snippet}
  {#if step === 'gathering'}
    <h2 tabindex="-1" data-landing>Put the device where everybody can see it</h2>
    {@render onward('revealed', 'Reveal')}
  {:else if step === 'revealed'}
    <h2 tabindex="-1" data-landing>{turn ? `${of} are still in` : 'That settles it'}</h2>
    {@render onward('passing', turn ? 'Next round' : 'See the result')}
  {:else if turn === null}
    <button class="primary" onclick={() => onagain(party)}>Play again</button>
    <button onclick={() => downloadResults(standing)}>Download CSV</button>
    <PlaceTable {standings} />
  {:else if step === 'passing'}
    <h2 tabindex="-1" data-landing>Pass the device to <bdi>{turn.label}</bdi></h2>
    {const isSecondTap = doubleTapTest()}
    <button class="onward primary" onclick={(event) => isSecondTap(event) || (step = 'picking')}>
      <span>I am <bdi>{turn.label}</bdi></span>
    </button>
  {:else}
    <h2 {@attach announced}><bdi>{turn.label}</bdi>, pick in secret</h2>
    <Moves {rules} open conceal {onpick} />
  {/if}
</Layout>
<div class="centred"><button class="quiet" onclick={onleave}>Change the players or the game</button></div>

<style>
  h1 {
    font-size: 1.2rem;
  }

  .round {
    display: grid;
    grid-template-rows: auto auto minmax(3rem, 1fr);
    gap: 0.4rem;
  }

  .number {
    font-size: min(3em, 15vw);
  }

  .onward {
    min-height: clamp(5rem, 15svh, 7.5rem);
  }
</style>
