<script lang="ts">
  import { displayNames, type ServerInfo, type View } from '@throwdown/protocol';
  import Lazy from '../parts/Lazy.svelte';
  import Poster from '../table/Poster.svelte';
  import Split from '../table/Split.svelte';
  import { describeSettings } from '../table/words.ts';
  import Join from './Join.svelte';
  import type { Room } from './room.svelte.ts';
  import Watchers from './Watchers.svelte';

  const { room, view, info }: { room: Room; view: View; info: ServerInfo } = $props();

  const [host] = $derived(displayNames(view.players));
  const isGuest = $derived(room.ticket !== null && room.seat !== 0);
</script>

<Split>
  <Poster moves={['rock', isGuest ? 'rock' : null]} caption={describeSettings(view.settings)} />
  <div class="stack">
    {#if room.seat === 0}
      <Lazy load={() => import('./Invite.svelte')} props={{ room, info }} />
    {:else if isGuest}
      <Join {room} {host} />
    {:else}
      <h1 class="centred" tabindex="-1" data-landing><bdi>{host}</bdi> is waiting for an opponent</h1>
    {/if}
    {#if !isGuest}<Watchers {room} />{/if}
  </div>
</Split>
