<script lang="ts">
  const { text }: { text: string | null } = $props();
</script>

{#if text}<p class="problem" role="alert">{text}</p>{/if}
