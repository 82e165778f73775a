<svelte:options css="injected" />

<!-- @component A few lines for a chat, to share or to copy. -->
<script lang="ts">
  import { t } from '../language/t.ts';
  import CopyButton from '../parts/CopyButton.svelte';
  import Popup from '../parts/Popup.svelte';

  const { text, warning }: { text: string; warning: string | null } = $props();

  let field = $state<HTMLTextAreaElement>();

  // The promise rejects when somebody closes the share sheet without sharing, which is not an error.
  const share = (): Promise<unknown> => navigator.share({ text }).catch(() => null);
</script>

<Popup label={t('oracle.shareMyResult')} look="button">
  <textarea readonly rows="10" aria-label={t('oracle.yourResult')} value={text} bind:this={field}></textarea>
  <div class="row fill">
    <CopyButton label={t('oracle.copy')} {field} primary />
    {#if 'share' in navigator}<button class="primary" onclick={share}>{t('parts.share')}</button>{/if}
  </div>
  {#if warning}<p class="soft">{warning}</p>{/if}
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
