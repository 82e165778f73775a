<!-- @component Loads the tells on demand: the analysis, with its solver, is needed only after a match. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Reload from '../parts/Reload.svelte';
  import type TellsCard from './TellsCard.svelte';

  const props: ComponentProps<typeof TellsCard> = $props();
</script>

{#await import('./TellsCard.svelte') then { default: Card }}
  <Card {...props} />
{:catch}
  <Reload reason="Your tells did not load: the connection dropped, or Throwdown has been updated." />
{/await}
