<!-- @component What the host sees until somebody joins. -->
<script lang="ts">
  import type { ServerInfo, View } from '@throwdown/protocol';
  import { moveName, type Move } from '@throwdown/rules';
  import { preferences } from '../browser/preferences.svelte.ts';
  import Confirm from '../parts/Confirm.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import TapGuard from '../parts/TapGuard.svelte';
  import Moves from '../table/Moves.svelte';
  import NotifySwitch from './NotifySwitch.svelte';
  import { proposedIn, withdrawProposalIn } from './other-room.ts';
  import type { Room } from './room.svelte.ts';
  import RoomCard from './RoomCard.svelte';

  const { room, view, info }: { room: Room; view: View; info: ServerInfo } = $props();

  const { locked, sending, canMoveEarly = false } = $derived(room.state);
  const { friendly, moveSeconds, claimSeconds } = $derived(view.settings);
  const earlierRoom = $derived(proposedIn(room.id));

  function introduction(): string {
    if (earlierRoom !== null)
      return 'Everybody in the last room has been asked to follow you. You can also send them this link.';
    return friendly || (moveSeconds === null && claimSeconds === null)
      ? 'The match begins when they join. You can leave this page and come back.'
      : 'The match begins when they join, even if you are away. Stay near this page, or you may lose on time.';
  }

  function firstMovePrompt(): string {
    if (sending) return 'Sending your move…';
    if (!locked) return 'Lock your first move now, if you like';
    return preferences.conceal
      ? 'You locked in. Now send the link.'
      : `You locked ${moveName(locked)}. Now send the link.`;
  }

  async function close(): Promise<void> {
    const earlier = earlierRoom;
    const answer = await room.report(room.client.cancel());
    if (!answer.ok || earlier === null) return;
    // A proposal of a closed room would keep the other player from asking for a rematch.
    await withdrawProposalIn(earlier);
    location.assign(`r/${earlier}`);
  }
</script>

<h1 tabindex="-1" data-landing>Invite a friend</h1>
<p>{introduction()}</p>
<ShareLink label="Invite link" to={{ room: room.id }} {info} code>
  {#if friendly}
    <p class="centred" role="status"><b>{firstMovePrompt()}</b></p>
    <TapGuard>
      <Moves
        rules={view.settings}
        open={canMoveEarly}
        chosen={locked}
        conceal={preferences.conceal}
        onpick={(move: Move) => room.report(room.client.move(move))}
      />
    </TapGuard>
  {/if}
</ShareLink>
<NotifySwitch />
<RoomCard {room} {view} {info}>
  <Confirm
    label="Quit and close the room"
    look="menu"
    question="Close this room?"
    consequence="Its link will stop working. If somebody joins first, the room stays open."
    no="Keep waiting"
    yes="Yes, close it"
    onconfirm={close}
  />
</RoomCard>
