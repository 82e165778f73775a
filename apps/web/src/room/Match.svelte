<script lang="ts">
  import { faCheck, faLock } from '@fortawesome/free-solid-svg-icons';
  import type { ServerInfo } from '@throwdown/protocol';
  import Notice from '../parts/Notice.svelte';
  import Popup from '../parts/Popup.svelte';
  import Explanation from '../proof/Explanation.svelte';
  import Board from '../table/Board.svelte';
  import Quit from '../table/Quit.svelte';
  import type { Reveal } from '../table/reveal.svelte.ts';
  import Rounds from '../table/Rounds.svelte';
  import Table from '../table/Table.svelte';
  import { isCutShort } from '../table/words.ts';
  import Tells from '../tells/Tells.svelte';
  import Bubbles from './Bubbles.svelte';
  import { countdown } from './countdown.ts';
  import Ending from './Ending.svelte';
  import type { Room } from './room.svelte.ts';
  import SidePanel from './SidePanel.svelte';
  import Turn from './Turn.svelte';
  import Watchers from './Watchers.svelte';

  const { room, reveal, info }: { room: Room; reveal: Reveal; info: ServerInfo } = $props();

  const { seals, reactions } = $derived(room);
  const { view, viewpoint, step } = $derived(reveal);
  const { rounds, presence, locked, sending } = $derived(room.state);
  const msLeft = $derived(room.openRound?.msLeft ?? null);
  // The move buttons stay until the last reveal is done, so that a late tap does not ask for a rematch.
  const ending = $derived(view.phase.kind === 'over' && step === 'done' ? view.phase : null);
  const seal = $derived(view.phase.kind === 'playing' ? view.phase.commitment : null);
  const check = $derived(seals.checked?.match === view.match ? seals.checked : null);
</script>

{#if seals.broken}
  <Notice look="loud">
    <p>
      Warning: the bot’s move in round {seals.broken.round} does not match its seal. This server may be cheating.
    </p>
    <Popup label="See the evidence" title="The seal is broken">
      <Explanation seal={seals.broken.seal} check={seals.broken} />
    </Popup>
  </Notice>
{/if}
<Table {viewpoint} onskip={() => reveal.skip()}>
  {#snippet board()}
    <Board
      {view}
      {viewpoint}
      {step}
      closed={(locked ?? sending) !== null || isCutShort(view)}
      online={presence?.online}
    >
      {#if msLeft !== null}
        {const left = $derived(countdown(msLeft, room.state))}
        <p class={['clock display', { urgent: left.seconds <= 5 }]} role="timer" aria-label="Time left">
          {left.digits}
        </p>
      {/if}
      {#if reactions.shown.length > 0}<Bubbles reactions={reactions.shown} {viewpoint} />{/if}
    </Board>
  {/snippet}

  {#if ending}
    <Ending {room} {view} {ending} {viewpoint} />
  {:else}
    <Turn {room} {reveal} />
  {/if}
  <div class="tools row centred">
    {#if view.players[1]?.bot}
      {#if seal}
        <Popup label="Sealed {seal.slice(0, 6)}" title="The bot has already chosen" icon={faLock}>
          <Explanation {seal} />
        </Popup>
      {/if}
      {#if check?.holds && view.last && check.round >= view.last.round && !seals.broken}
        <Popup label="Checked" title="The bot chose first" icon={faCheck}>
          <Explanation seal={check.seal} {check} />
        </Popup>
      {/if}
    {/if}
    <Watchers {room} />
    {#if !ending && viewpoint.you !== null}
      <Quit
        consequence={view.settings.format.kind === 'open'
          ? 'The score stands as it is.'
          : 'You will lose it.'}
        onquit={() => room.report(room.client.quit())}
      />
    {/if}
  </div>

  {#snippet aside()}
    <SidePanel {room} {info} />
    {#if ending && viewpoint.you !== null && rounds.length === (view.last?.round ?? 0)}
      <Tells {rounds} rules={view.settings.rules} seat={viewpoint.you} />
    {/if}
    {#if view.last}<Rounds {rounds} count={view.last.round} {viewpoint} />{/if}
  {/snippet}
</Table>

<style>
  .tools {
    flex-wrap: nowrap;
    gap: 0 0.5rem;
    line-height: 1.1;
  }

  .clock {
    position: absolute;
    top: 0.3rem;
    justify-self: center;
    min-width: 3.4em;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    font-size: clamp(1.2rem, 5vmin, 2rem);
    text-align: center;
    color: var(--glove);
    background: var(--ink);
  }

  .urgent {
    background: #b3200e;
    animation: pop 1s infinite;
  }
</style>
