<script lang="ts">
  import type { Snippet } from 'svelte';
  import Poster from '../table/Poster.svelte';
  import SplitLayout from '../table/SplitLayout.svelte';
  import Page from './Page.svelte';
  import Reload from './Reload.svelte';

  interface Props {
    title?: string;
    reason?: string;
    canReload?: boolean;
    /** The way on, where there is a better one than a new game. */
    children?: Snippet;
  }

  const {
    title = 'There is no game here',
    reason = 'The link may be mistyped or cut short, or the room may have expired.',
    canReload = false,
    children,
  }: Props = $props();
</script>

<Page {title}>
  <SplitLayout>
    <Poster moves={['paper', null]} />
    <div class="stack">
      <h1 tabindex="-1" data-landing>{title}</h1>
      {#if canReload}
        <Reload {reason} />
      {:else}
        <p>{reason}</p>
        {@render children?.()}
        <a class={['button', { primary: !children }]} href=".">Start a new game</a>
      {/if}
    </div>
  </SplitLayout>
</Page>
