<!-- @component A few lines for a chat, to share or to copy. -->
<script lang="ts">
  import type { Reach } from '@throwdown/protocol';
  import { announcements } from '../browser/announcements.svelte.ts';
  import Popup from '../parts/Popup.svelte';

  const { text, reach }: { text: string; reach: Reach } = $props();

  let field = $state<HTMLTextAreaElement>();
  let outcome = $state('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
    } catch {
      field?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- over plain HTTP there is no other way
      outcome = document.execCommand('copy') ? 'Copied.' : 'The text is selected, for you to copy.';
    }
    announcements.say(outcome);
  }

  // The promise rejects when somebody closes the share sheet without sharing, which is not an error.
  const share = (): Promise<unknown> => navigator.share({ text }).catch(() => null);
</script>

<Popup label="Share my result" look="button">
  <textarea readonly rows="10" aria-label="Your result" value={text} bind:this={field}></textarea>
  <div class="row fill">
    <button class="primary" onclick={copy}>Copy</button>
    {#if 'share' in navigator}<button class="primary" onclick={share}>Share</button>{/if}
  </div>
  {#if outcome}<p class="centred">{outcome}</p>{/if}
  {#if reach !== 'public'}
    <p class="soft">
      {reach === 'network' ? 'The link works on this network only.' : 'The link works on this computer only.'}
    </p>
  {/if}
</Popup>

<style>
  textarea {
    width: 100%;
    padding: 0.6rem;
    border: var(--border);
    border-radius: 0.75rem;
    font: inherit;
    color: inherit;
    background: var(--paper);
    resize: none;
    field-sizing: content;
  }
</style>
