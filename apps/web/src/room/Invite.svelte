<script lang="ts">
  import type { ServerInfo } from '@throwdown/protocol';
  import OtherLinks from './OtherLinks.svelte';
  import type { Room } from './room.svelte.ts';
  import RoomLink from './RoomLink.svelte';

  const { room, info }: { room: Room; info: ServerInfo } = $props();
</script>

<h1 tabindex="-1" data-landing>Invite a friend</h1>
<p>The match begins when they join. You can leave this page and come back.</p>
<RoomLink label="Invite link" to={{ room: room.id }} {info} code />
<div class="row centred">
  <OtherLinks {room} {info} />
  <button class="quiet" onclick={() => room.report(room.client.quit())}>Quit and close the room</button>
</div>

<style>
  div {
    gap: 0 0.4rem;
  }
</style>
