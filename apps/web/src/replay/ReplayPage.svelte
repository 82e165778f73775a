<script lang="ts">
  import { fetchTranscript, type Link } from '@throwdown/client';
  import type { Answer, ServerInfo, Transcript } from '@throwdown/protocol';
  import { onMount } from 'svelte';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Replay from './Replay.svelte';

  const { link, info }: { link: Link; info: ServerInfo } = $props();

  let answer = $state.raw<Answer<{ transcript: Transcript }>>();

  onMount(async () => {
    answer = await fetchTranscript(link, link.match ?? 1);
  });
</script>

{#if answer?.ok && answer.transcript.rounds.length > 0}
  <Replay transcript={answer.transcript} {info} />
{:else if answer}
  <DeadEnd
    title="There is no replay to show"
    reason={answer.ok ? 'No round of this match has been played.' : answer.message}
  />
{/if}
