<script lang="ts">
  import { faShareNodes } from '@fortawesome/free-solid-svg-icons/faShareNodes';
  import CopyButton from './CopyButton.svelte';
  import Icon from './Icon.svelte';

  const { label, url, primary = false }: { label: string; url: string; primary?: boolean } = $props();

  let field = $state<HTMLInputElement>();

  // Closing the share sheet without sharing is a rejection, and no fault.
  const share = (): Promise<unknown> => navigator.share({ url }).catch(() => null);
</script>

<label>{label}<input readonly value={url} bind:this={field} onfocus={() => field?.select()} /></label>
<div class="row fill">
  <CopyButton label="Copy link" {field} {primary} />
  {#if 'share' in navigator}
    <button class={{ primary }} onclick={share}><Icon of={faShareNodes} />Share</button>
  {/if}
</div>
