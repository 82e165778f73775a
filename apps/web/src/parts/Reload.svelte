<script lang="ts">
  import Notice from './Notice.svelte';

  const { reason }: { reason: string } = $props();
</script>

<Notice>
  <p>{reason} Reloading keeps your seat.</p>
  <button onclick={() => location.reload()}>Reload</button>
</Notice>
