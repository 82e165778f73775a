<script lang="ts">
  import type { RoomState } from '@throwdown/client';
  import { untrack } from 'svelte';
  import { announcements } from '../browser/announcements.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import Reload from '../parts/Reload.svelte';

  const { state }: { state: RoomState } = $props();

  const { connection, refusal } = $derived(state);
  let wasDown = false;

  $effect(() => {
    if (wasDown && connection === 'online') untrack(() => announcements.say('Back online.'));
    wasDown = connection === 'offline' || connection === 'unavailable';
  });
</script>

{#if connection === 'offline'}
  <Notice look="floating">Offline. Reconnecting…</Notice>
{:else if refusal?.code === 'rate-limited'}
  <Notice look="floating">{refusal.message}</Notice>
{:else if connection === 'unavailable'}
  <Notice look="floating">The service is unavailable for now. Play goes on when it is back.</Notice>
{:else if refusal}
  <Reload reason={refusal.code === 'protocol-mismatch' ? 'Throwdown has been updated.' : refusal.message} />
{/if}
