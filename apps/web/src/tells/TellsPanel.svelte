<!-- @component Loads the tells on demand: the analysis, with its solver, is needed only after a match. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../language/t.ts';
  import Reload from '../parts/Reload.svelte';
  import type TellsCard from './TellsCard.svelte';

  const props: ComponentProps<typeof TellsCard> = $props();
</script>

{#await import('./TellsCard.svelte') then { default: Card }}
  <Card {...props} />
{:catch}
  <Reload reason={t('tells.failed')} />
{/await}
