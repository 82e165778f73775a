<!-- @component A party that has started: its bouts or rounds, and then its results. -->
<script lang="ts">
  import type { PartySummary, ServerInfo } from '@throwdown/protocol';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import Results from '../results/Results.svelte';
  import AllAtOnce from './AllAtOnce.svelte';
  import Knockout from './Knockout.svelte';

  interface Props {
    party: FollowedParty;
    summary: PartySummary;
    info: ServerInfo;
    showsResults: boolean;
    onnext: (party: string) => void;
  }

  const { party, summary, info, showsResults, onnext }: Props = $props();
</script>

{#if showsResults}
  <Results {party} {summary} {info} {onnext} />
{:else if summary.style === 'knockout'}
  <Knockout {party} {summary} />
{:else}
  <AllAtOnce {party} {summary} />
{/if}
