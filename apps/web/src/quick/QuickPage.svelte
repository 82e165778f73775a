<script lang="ts">
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Search from './Search.svelte';

  const { lobby }: { lobby: boolean } = $props();
</script>

{#if lobby}
  <Search />
{:else}
  <DeadEnd title="Quick match is off" reason="On this server, people play by invite or against a bot." />
{/if}
