<script lang="ts">
  import { followRoom } from '@throwdown/client';
  import type { PartySummary, PartyYou } from '@throwdown/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { server } from '../browser/server.ts';
  import GameLink from '../home/GameLink.svelte';
  import { FollowedParty } from './followed-party.svelte.ts';
  import { keepPartyTicket, type PartyTicket } from './tickets.ts';
  import { describeEntrants, gameTitle } from './words.ts';

  const { ticket }: { ticket: PartyTicket } = $props();

  // svelte-ignore state_referenced_locally
  const party = new FollowedParty(ticket.party, ticket.key);
  const { summary, you, canThrow, refusal } = $derived(party.state);
  const room = $derived(you?.room ?? null);
  let canMove = $state(false);

  onDestroy(() => party.client.close());

  $effect(() => {
    if (summary?.phase === 'over') untrack(() => party.client.close());
    if (refusal?.code === 'no-such-room') keepPartyTicket(ticket.party, ticket.key, false);
  });

  $effect(() => {
    if (room === null) return;
    const bout = followRoom({ server, room, key: ticket.key });
    bout.subscribe((state) => (canMove = state.canMove));
    return () => bout.close();
  });

  function note({ phase, entrants, podium, picks }: PartySummary, { opponent, place, entrant }: PartyYou): string {
    if (phase === 'gathering') return describeEntrants(entrants);
    if (phase === 'over') {
      if (place === 1) return picks === 'winner' ? 'You won' : 'You were picked';
      if (podium[0] === undefined) return 'Over';
      return picks === 'winner' ? `${podium[0].label} won` : `${podium[0].label} was picked`;
    }
    if (canThrow) return 'Your throw';
    if (room !== null && opponent) return canMove ? `Your move against ${opponent.label}` : `Waiting for ${opponent.label}`;
    if (phase === 'paused') return 'Paused';
    if (entrant === null) return 'You are the host';
    if (place === null) return 'You are still in';
    return picks === 'winner' ? 'You are out' : 'You are safe';
  }
</script>

{#if summary && you}
  <GameLink href="p/{summary.id}" title={summary.title ?? gameTitle(summary)} note={note(summary, you)} urgent={canThrow || canMove} />
{/if}
