<script lang="ts">
  import type { Room } from './room.svelte.ts';

  const { room }: { room: Room } = $props();

  const count = $derived(room.state.presence?.spectators ?? 0);
</script>

{#if count > 0}<p class="soft centred">{count} watching</p>{/if}
