<!-- @component Why somebody is only watching. -->
<script lang="ts">
  import type { PartyYou } from '@throwdown/protocol';

  const { you }: { you: PartyYou | null } = $props();
</script>

<h2 tabindex="-1" data-landing>
  {#if you === null}
    Connecting…
  {:else if you.gone === 'removed'}
    The host has removed you. You can still watch.
  {:else if you.gone === 'left'}
    You have left. You can still watch.
  {:else if you.host}
    You are the host
  {:else}
    This party has already started
  {/if}
</h2>
{#if you && !you.gone}
  <p>
    {you.host
      ? 'The party runs by itself, even if you close this page.'
      : 'Stay and watch. If the host starts another, you can join it here.'}
  </p>
{/if}
