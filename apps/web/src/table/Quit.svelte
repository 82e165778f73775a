<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confirm from '../parts/Confirm.svelte';

  const { consequence, onquit, children }: { consequence: string; onquit: () => void; children?: Snippet } =
    $props();
</script>

<Confirm
  label="Quit"
  question="Quit this match?"
  {consequence}
  no="Keep playing"
  yes="Yes, quit"
  onconfirm={onquit}
  {children}
/>
