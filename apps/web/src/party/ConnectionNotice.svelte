<script lang="ts">
  import type { PartyState } from '@throwdown/client';
  import Notice from '../parts/Notice.svelte';
  import Reload from '../parts/Reload.svelte';

  const { connection, refusal }: Pick<PartyState, 'connection' | 'refusal'> = $props();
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
