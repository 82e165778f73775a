<script lang="ts">
  import type { ServerInfo } from '@throwdown/protocol';
  import Lazy from '../parts/Lazy.svelte';
  import Board from '../table/Board.svelte';
  import Quit from '../table/Quit.svelte';
  import type { Reveal } from '../table/reveal.svelte.ts';
  import Table from '../table/Table.svelte';
  import { isCutShort } from '../table/words.ts';
  import Clock from './Clock.svelte';
  import Ringside from './Ringside.svelte';
  import type { Room } from './room.svelte.ts';
  import Turn from './Turn.svelte';
  import Watchers from './Watchers.svelte';

  const { room, reveal, info }: { room: Room; reveal: Reveal; info: ServerInfo } = $props();

  const { seals, reactions } = $derived(room);
  const { view, cast, step } = $derived(reveal);
  const { rounds, presence, locked, sending, viewAt } = $derived(room.state);
  const msLeft = $derived(room.openRound?.msLeft ?? null);
  // The move buttons stay until the last reveal is done, so that a late tap does not ask for a rematch.
  const ending = $derived(view.phase.kind === 'over' && step === 'done' ? view.phase : null);
  const loadEnding = () => import('./Ending.svelte');
  const loadRounds = () => import('../table/Rounds.svelte');

  // Fetched a little before they are needed, but never before the first move.
  $effect(() => {
    if (rounds.length > 0) loadRounds().catch(() => null);
    if (rounds.length > 1 || room.state.view?.phase.kind === 'over') loadEnding().catch(() => null);
  });
</script>

{#if seals.broken || seals.unchecked}<Lazy
    load={() => import('../proof/BrokenSeal.svelte')}
    props={{ seals }}
  />{/if}
<Table {cast} onskip={() => reveal.skip()}>
  {#snippet board()}
    <Board
      {view}
      {cast}
      {step}
      closed={(locked ?? sending) !== null || isCutShort(view)}
      online={presence?.online}
    >
      {#if msLeft !== null}<Clock ms={msLeft} from={viewAt} />{/if}
      {#if reactions.shown.length > 0}<Lazy
          load={() => import('./Bubbles.svelte')}
          props={{ reactions: reactions.shown, cast }}
          optional
        />{/if}
    </Board>
  {/snippet}

  {#if ending}<Lazy load={loadEnding} props={{ room, view, ending, cast }} />{:else}<Turn
      {room}
      {reveal}
    />{/if}
  <div class="tools row centred">
    {#if view.players[1]?.bot}<Lazy
        load={() => import('../proof/Proof.svelte')}
        props={{ seals, view }}
      />{/if}
    <Watchers {room} />
    {#if !ending && cast.you !== null}
      <Quit
        consequence={view.settings.format.kind === 'open'
          ? 'The score stands as it is.'
          : 'You will lose it.'}
        onquit={() => room.report(room.client.quit())}
      />
    {/if}
  </div>

  {#snippet aside()}
    <Ringside {room} {info} />
    {#if ending && cast.you !== null && rounds.length === (view.last?.round ?? 0)}
      <Lazy
        load={() => import('../tells/Tells.svelte')}
        props={{ rounds, rules: view.settings.rules, seat: cast.you }}
      />
    {/if}
    {#if view.last}<Lazy load={loadRounds} props={{ rounds, count: view.last.round, cast }} />{/if}
  {/snippet}
</Table>

<style>
  .tools {
    flex-wrap: nowrap;
    gap: 0 0.5rem;
    line-height: 1.1;
  }
</style>
