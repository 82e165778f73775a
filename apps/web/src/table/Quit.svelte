<script lang="ts">
  import Confirm from '../parts/Confirm.svelte';

  const { consequence, onquit }: { consequence: string; onquit: () => void } = $props();
</script>

<Confirm
  label="Quit"
  question="Quit this match?"
  {consequence}
  no="Keep playing"
  yes="Yes, quit"
  onconfirm={onquit}
/>
