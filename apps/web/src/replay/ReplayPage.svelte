<script lang="ts">
  import { fetchTranscript, type Link } from '@throwdown/client';
  import { isRetryable, type ServerInfo } from '@throwdown/protocol';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Page from '../parts/Page.svelte';
  import Poster from '../table/Poster.svelte';
  import SplitLayout from '../table/SplitLayout.svelte';
  import Replay from './Replay.svelte';

  const { link, info }: { link: Link; info: ServerInfo } = $props();

  const load = () => fetchTranscript(link, link.match ?? 1);
  let fetching = $state.raw(load());

  function retry(): void {
    fetching = load();
  }
</script>

{#await fetching}
  <Page title="Replay">
    <SplitLayout>
      <Poster moves={['rock', 'rock']} />
      <div class="stack"><h1 class="centred">Loading the replay…</h1></div>
    </SplitLayout>
  </Page>
{:then answer}
  {#if answer.ok && answer.transcript.players[1] !== null}
    <Replay transcript={answer.transcript} {info} />
  {:else if !answer.ok && isRetryable(answer)}
    <DeadEnd title="The replay did not load" reason={answer.message}>
      <button class="primary" onclick={retry}>Try again</button>
    </DeadEnd>
  {:else}
    <DeadEnd
      title="There is no replay to show"
      reason={answer.ok ? 'Nobody has joined this room.' : answer.message}
    >
      <a class="button" href="r/{link.room}">Go to the room</a>
    </DeadEnd>
  {/if}
{/await}
