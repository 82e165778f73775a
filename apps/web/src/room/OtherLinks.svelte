<script lang="ts">
  import type { ServerInfo } from '@throwdown/protocol';
  import Popup from '../parts/Popup.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import type { Room } from './room.svelte.ts';

  const { room, info }: { room: Room; info: ServerInfo } = $props();
</script>

<Popup label="Invite spectators">
  <p>Anybody with this link can watch live.</p>
  <ShareLink label="Link for watching" to={{ room: room.id, watch: true }} {info} />
</Popup>
{#if room.seat !== null}
  <Popup label="Continue on another device">
    <p>Keep this link to yourself: whoever opens it plays as you.</p>
    <ShareLink label="Private link" to={{ room: room.id, key: room.ticket?.key }} {info} />
  </Popup>
{/if}
