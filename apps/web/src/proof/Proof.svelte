<script lang="ts">
  import { faCheck } from '@fortawesome/free-solid-svg-icons/faCheck';
  import { faLock } from '@fortawesome/free-solid-svg-icons';
  import type { View } from '@throwdown/protocol';
  import Lazy from '../parts/Lazy.svelte';
  import Popup from '../parts/Popup.svelte';
  import type { Seals } from './seals.svelte.ts';

  const { seals, view }: { seals: Seals; view: View } = $props();

  const seal = $derived(view.phase.kind === 'playing' ? view.phase.commitment : null);
  const check = $derived(seals.checked?.match === view.match ? seals.checked : null);
  const load = () => import('./Explanation.svelte');
</script>

{#if seal}
  <Popup label="Sealed {seal.slice(0, 6)}" title="The bot has already chosen" icon={faLock}>
    <Lazy {load} props={{ seal }} />
  </Popup>
{/if}
{#if check?.holds && view.last && check.round >= view.last.round && !seals.broken}
  <Popup label="Checked" title="The bot chose first" icon={faCheck}>
    <Lazy {load} props={{ seal: check.seal, check }} />
  </Popup>
{/if}
