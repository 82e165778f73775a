<script lang="ts">
  import { displayNames, type PageData, type View } from '@throwdown/protocol';
  import Lazy from '../parts/Lazy.svelte';
  import Poster from '../table/Poster.svelte';
  import Split from '../table/Split.svelte';
  import { describeSettings } from '../table/words.ts';
  import Join from './Join.svelte';
  import type { Room } from './room.svelte.ts';
  import Watchers from './Watchers.svelte';

  const { room, view, data }: { room: Room; view: View; data: PageData } = $props();

  const [host] = $derived(displayNames(view.players));
  const isGuest = $derived(room.ticket !== null && room.seat !== 0);
</script>

<Split>
  <Poster moves={['rock', isGuest ? 'rock' : null]} caption={describeSettings(view.settings)} />
  <div class="stack">
    {#if room.seat === 0}
      <Lazy load={() => import('./Invite.svelte')} props={{ room, info: data.server }} />
    {:else if isGuest}
      <Join {room} {host} />
      <!-- A seat is kept under the address where it was taken, so the host is a stranger at any other. -->
      {#if data.localUrl}
        <a class="button" href="{data.localUrl}/r/{room.id}">Your own room? Back to your seat</a>
      {/if}
    {:else}
      <h1 class="centred" tabindex="-1" data-landing><bdi>{host}</bdi> is waiting for an opponent</h1>
    {/if}
    {#if !isGuest}<Watchers {room} />{/if}
  </div>
</Split>
