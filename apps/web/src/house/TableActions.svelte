<!-- @component What can be done with a whole table: play by it, keep it, share it or delete it. -->
<script lang="ts">
  import { faShareNodes } from '@fortawesome/free-solid-svg-icons';
  import type { ServerInfo } from '@throwdown/protocol';
  import type { HouseRules } from '@throwdown/rules';
  import { PRESETS } from '@throwdown/rules/presets';
  import Confirm from '../parts/Confirm.svelte';
  import Popup from '../parts/Popup.svelte';
  import Problem from '../parts/Problem.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import { pack } from '../transfer/packing.ts';
  import { draftOf, tableOf } from './draft.ts';
  import { returnAddress } from './editor-address.ts';
  import type { Editor } from './editor.svelte.ts';
  import { handOver } from './kept-tables.ts';

  const { editor, house, info }: { editor: Editor; house: HouseRules; info: ServerInfo } = $props();

  /** A QR code of more would have squares too small for a phone's screen. */
  const MAX_QR_CHARACTERS = 1100;
  /** The editor lists a table's rules in an order of its own, so a ready-made one is compared in that order. */
  const preset = $derived(
    Object.values(PRESETS).find(
      (each) => JSON.stringify(tableOf(draftOf(each))) === JSON.stringify({ house }),
    ),
  );

  function play(): void {
    if (!preset) editor.keep();
    if (handOver(preset ?? house)) location.assign(returnAddress());
    else editor.isStorageBlocked = true;
  }
</script>

<button class="primary" onclick={play}>Play by these rules</button>
<div class="row fill">
  {#if editor.id === null && !preset}<button onclick={() => editor.keep()}>Keep these rules</button>{/if}
  <Popup label="Share" title="Share these rules" icon={faShareNodes} look="button">
    <p>The link holds the table as it is now. Whoever opens it gets a copy.</p>
    {#await pack(house) then packed}
      <ShareLink
        label="Link to these rules"
        to={{ path: `rules#${packed}` }}
        {info}
        qr={packed.length > MAX_QR_CHARACTERS ? 'none' : 'large'}
      />
    {:catch}
      <Problem text="This browser is too old to make the link. An invite to a game carries its rules too." />
    {/await}
  </Popup>
  {#if editor.id !== null}
    <Confirm
      label="Delete"
      look="button"
      question="Delete these rules?"
      consequence="They go from this browser. Games that have begun keep them."
      no="Keep them"
      yes="Delete them"
      onconfirm={() => editor.delete()}
    />
  {/if}
</div>
{#if editor.isStorageBlocked}
  <Problem
    text="This browser’s storage is blocked or full, so nothing can be kept. Share the link to save your work."
  />
{:else if editor.id !== null}
  <p class="soft">Kept in this browser, with every change that you make.</p>
{:else if preset === PRESETS.seven}
  <p class="soft">These seven moves are David Lovelace’s idea.</p>
{/if}
