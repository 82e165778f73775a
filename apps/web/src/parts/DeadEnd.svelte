<script lang="ts">
  import Poster from '../table/Poster.svelte';
  import Split from '../table/Split.svelte';
  import Page from './Page.svelte';

  const {
    title = 'There is no game here',
    reason = 'The link may be mistyped or cut short, or the room may have expired.',
  }: { title?: string; reason?: string } = $props();
</script>

<Page {title}>
  <Split>
    <Poster moves={['paper', null]} />
    <div class="stack">
      <h1 tabindex="-1" data-landing>{title}</h1>
      <p>{reason}</p>
      <a class="button primary" href=".">Start a new game</a>
    </div>
  </Split>
</Page>
