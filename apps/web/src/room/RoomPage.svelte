<script lang="ts">
  import type { Link } from '@throwdown/client';
  import type { PageData } from '@throwdown/protocol';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Notice from '../parts/Notice.svelte';
  import Page from '../parts/Page.svelte';
  import ConnectionNotice from './ConnectionNotice.svelte';
  import Match from './Match.svelte';
  import { Room } from './room.svelte.ts';
  import { tabTitle } from './tab-title.ts';
  import Waiting from './Waiting.svelte';

  const { link, data }: { link: Link; data: PageData } = $props();

  // svelte-ignore state_referenced_locally
  const room = new Room(link, data.view);
  const { reveal, state } = $derived(room);
  const phase = $derived(reveal?.view.phase);
</script>

{#if state.refusal?.code === 'no-such-room'}
  <DeadEnd />
{:else if phase?.kind === 'over' && phase.why === 'cancelled'}
  <DeadEnd title="This room was closed" reason="Its host closed it before the match began." />
{:else}
  <Page
    title={reveal ? tabTitle(reveal.view, reveal.cast) : 'Connecting'}
    rules={reveal?.view.settings.rules}
  >
    <ConnectionNotice {state} />
    {#if room.problem}<Notice>{room.problem}</Notice>{/if}
    {#if !reveal}
      <h1 class="centred">Opening the room</h1>
    {:else if phase?.kind === 'waiting'}
      <Waiting {room} view={reveal.view} {data} />
    {:else}
      <Match {room} {reveal} info={data.server} />
    {/if}
  </Page>
{/if}
