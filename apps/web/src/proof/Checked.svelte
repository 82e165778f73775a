<!-- @component How many of a match's rounds this browser has checked, with the working for the newest. -->
<script lang="ts">
  import { faCheck } from '@fortawesome/free-solid-svg-icons';
  import { number } from '../oracle/numbers.ts';
  import Popup from '../parts/Popup.svelte';
  import Explanation from './Explanation.svelte';
  import { countHeld, type ProofRecord } from './record.ts';

  /** `rounds` is how many the screen has revealed. */
  const { record, match, rounds }: { record: ProofRecord; match: number; rounds: number } = $props();

  const held = $derived(countHeld(record, match, rounds));
  const { newest } = $derived(record);
</script>

{#if held > 0 && !record.broken}
  <Popup label="{number(held)} of {number(rounds)} checked" title="The bot chose first" icon={faCheck}>
    <p>In each checked round, the bot’s move fitted its seal, and the verdict followed from the rules.</p>
    {#if held < rounds}
      <p>The other rounds could not be checked, since this browser was not there to see their seals.</p>
    {/if}
    {#if newest?.match === match}<Explanation seal={newest.seal} check={newest} />{/if}
  </Popup>
{/if}
