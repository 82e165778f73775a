<script lang="ts">
  import type { Proposal } from '@throwdown/protocol';
  import Notice from '../parts/Notice.svelte';
  import { describeSettings, nameOf, type Cast } from '../table/words.ts';

  const { proposal, cast }: { proposal: Proposal; cast: Cast } = $props();
</script>

<Notice>
  <p>{nameOf(proposal.seat, cast)} started a new game: {describeSettings(proposal.settings)}</p>
  <a class="button primary" href="r/{proposal.room}{cast.you === null ? '?watch' : ''}">Follow</a>
</Notice>
