<script lang="ts">
  import DeadEnd from '../parts/DeadEnd.svelte';
</script>

<DeadEnd
  title="There is no party here"
  reason="The link may be mistyped or cut short, or the party may have expired."
/>
