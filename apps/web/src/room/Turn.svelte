<script lang="ts">
  import { moveName, otherSeat, type Move, type Seat } from '@throwdown/rules';
  import { preferences } from '../browser/preferences.svelte.ts';
  import { keptTicket } from '../browser/tickets.ts';
  import Notice from '../parts/Notice.svelte';
  import Moves from '../table/Moves.svelte';
  import type { Reveal } from '../table/reveal.svelte.ts';
  import RoundLine from '../table/RoundLine.svelte';
  import { countdown } from './countdown.ts';
  import type { Room } from './room.svelte.ts';

  const { room, reveal }: { room: Room; reveal: Reveal } = $props();

  /** A claim is mentioned only this close to it, since until then the other player may just be thinking. */
  const CLAIM_NOTICE_SECONDS = 90;
  const { view, viewpoint } = $derived(reveal);
  const { locked, sending, canMove, presence, connection } = $derived(room.state);
  const claimInMs = $derived(locked && room.openRound?.claimInMs);
  const isSeatedElsewhere = $derived(room.ticket === null && typeof keptTicket(room.id)?.seat === 'number');

  function prompt(you: Seat): string {
    if (reveal.step === 'pumping') return 'Tap to skip';
    if (view.phase.kind !== 'playing') return '';
    if (connection === 'connecting') return 'Connecting…';
    const rival = otherSeat(you);
    const name = viewpoint.names[rival];
    const isAway = presence?.online[rival] === false;
    if (sending) return 'Sending your move…';
    if (view.phase.locked[you]) {
      const move = locked && !preferences.conceal ? moveName(locked) : 'in';
      return `You locked ${move}. ${isAway ? `${name} is away.` : `Waiting for ${name}…`}`;
    }
    if (view.phase.locked[rival]) return `${name} has locked. Your move!`;
    return isAway ? `${name} is away. You can move now.` : 'Your move!';
  }
</script>

<RoundLine {view} />
{#if viewpoint.you === null}
  <p class="prompt centred" tabindex="-1" data-landing>
    {connection === 'connecting' ? 'Connecting…' : 'You are watching.'}
  </p>
  {#if isSeatedElsewhere}<a class="button" href="r/{room.id}">Back to your seat</a>{/if}
{:else}
  <p class="prompt centred">{prompt(viewpoint.you)}</p>
  {#if typeof claimInMs === 'number'}
    {const left = $derived(countdown(claimInMs, room.state))}
    {#if left.seconds === 0}
      <Notice>
        <p>{viewpoint.names[otherSeat(viewpoint.you)]} has not moved. You can keep waiting.</p>
        <button onclick={() => room.report(room.client.claim())}>Claim the match</button>
      </Notice>
    {:else if left.seconds <= CLAIM_NOTICE_SECONDS}
      <p class="soft centred">You can claim the match in {left.digits}.</p>
    {/if}
  {/if}
  <Moves
    rules={view.settings}
    open={canMove && reveal.step === 'done'}
    chosen={locked}
    conceal={preferences.conceal}
    onpick={(move: Move) => room.report(room.client.move(move))}
  />
{/if}

<style>
  .prompt {
    min-height: 1.4em;
    font-weight: 600;

    /* Beside the board, a second line would push the buttons about. */
    @media (max-height: 31.99rem) {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
