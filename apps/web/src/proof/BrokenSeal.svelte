<script lang="ts">
  import Lazy from '../parts/Lazy.svelte';
  import Notice from '../parts/Notice.svelte';
  import Popup from '../parts/Popup.svelte';
  import Reload from '../parts/Reload.svelte';
  import type { Seals } from './seals.svelte.ts';

  const { seals }: { seals: Seals } = $props();

  const check = $derived(seals.broken);
</script>

{#if check}
  <Notice look="loud">
    <p>
      Warning: the bot’s move in round {check.round} does not match its seal. This server may be cheating.
    </p>
    <Popup label="See the evidence" title="The seal is broken">
      <Lazy load={() => import('./Explanation.svelte')} props={{ seal: check.seal, check }} />
    </Popup>
  </Notice>
{:else if seals.unchecked}
  <Reload reason="The bot’s move could not be checked, because part of the page did not load." />
{/if}
