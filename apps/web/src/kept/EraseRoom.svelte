<!-- @component A seated player's ways to remove what the server keeps of them. -->
<script lang="ts">
  import { ANONYMOUS, type View } from '@throwdown/protocol';
  import type { Seat } from '@throwdown/rules';
  import { forgetSeat } from '../browser/tickets.ts';
  import Confirm from '../parts/Confirm.svelte';
  import type { Room } from '../room/room.svelte.ts';

  const { room, view, seat }: { room: Room; view: View; seat: Seat } = $props();

  async function deleteGame(): Promise<void> {
    const deleting = room.client.delete();
    const { id } = room;
    await room.report(deleting);
    if (!(await deleting).ok) return;
    forgetSeat(id);
    location.replace('.');
  }
</script>

{#if view.players[seat]?.name !== ANONYMOUS}
  <Confirm
    label="Take my name off"
    look="menu"
    question="Become anonymous in this room?"
    consequence="You will be shown as “{ANONYMOUS}” in all of its matches and replays, for good. You keep your seat."
    no="Keep it"
    yes="Yes, take it off"
    onconfirm={() => room.report(room.client.anonymise())}
  />
{/if}
{#if view.players[1]?.bot}
  <Confirm
    label="Delete this game"
    look="menu"
    question="Delete this game?"
    consequence="All of its matches and replays are deleted from the server, for good, and its links stop working."
    no="Keep it"
    yes="Yes, delete it"
    onconfirm={deleteGame}
  />
{/if}
