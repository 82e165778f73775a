<script lang="ts">
  import { displayNames, type PageData, type View } from '@throwdown/protocol';
  import ShareLink from '../parts/ShareLink.svelte';
  import Poster from '../table/Poster.svelte';
  import SplitLayout from '../table/SplitLayout.svelte';
  import { describeSettings } from '../table/words.ts';
  import Join from './Join.svelte';
  import OtherLinks from './OtherLinks.svelte';
  import type { Room } from './room.svelte.ts';
  import Watchers from './Watchers.svelte';

  const { room, view, data }: { room: Room; view: View; data: PageData } = $props();

  const [host] = $derived(displayNames(view.players));
  const isGuest = $derived(room.ticket !== null && room.seat !== 0);
</script>

<SplitLayout>
  <Poster moves={['rock', isGuest ? 'rock' : null]} caption={describeSettings(view.settings)} />
  <div class="stack">
    {#if room.seat === 0}
      <h1 tabindex="-1" data-landing>Invite a friend</h1>
      <p>The match begins when they join. You can leave this page and come back.</p>
      <ShareLink label="Invite link" to={{ room: room.id }} info={data.server} code />
      <div class="more row centred">
        <OtherLinks {room} info={data.server} />
        <button class="quiet" onclick={() => room.report(room.client.quit())}>Quit and close the room</button>
      </div>
    {:else if isGuest}
      <Join {room} {host} />
      <!-- Browser storage is per origin, so a host who opens the network address is not recognised there. -->
      {#if data.localUrl}
        <a class="button" href="{data.localUrl}/r/{room.id}">Your own room? Back to your seat</a>
      {/if}
    {:else}
      <h1 class="centred" tabindex="-1" data-landing><bdi>{host}</bdi> is waiting for an opponent</h1>
    {/if}
    {#if !isGuest}<Watchers {room} />{/if}
  </div>
</SplitLayout>

<style>
  .more {
    gap: 0 0.4rem;
  }
</style>
