<script lang="ts">
  import type { PageData } from '@throwdown/protocol';
  import type { Route } from './browser/route.ts';
  import Announcer from './parts/Announcer.svelte';
  import DeadEnd from './parts/DeadEnd.svelte';
  import Lazy from './parts/Lazy.svelte';
  import RoomPage from './room/RoomPage.svelte';

  const { route, data }: { route: Route; data: PageData } = $props();
</script>

<!-- Only the room is in the first download, since that is the page that a guest waits for. -->
{#if route.page === 'room'}
  <RoomPage link={route.link} {data} />
{:else if route.page === 'replay'}
  <Lazy load={() => import('./replay/ReplayPage.svelte')} props={{ link: route.link, info: data.server }} />
{:else if route.page === 'home'}
  <Lazy load={() => import('./home/HomePage.svelte')} props={{ lobby: data.server.lobby }} />
{:else if route.page === 'local'}
  <Lazy load={() => import('./local/LocalPage.svelte')} props={{}} />
{:else if route.page === 'quick'}
  <Lazy load={() => import('./quick/QuickPage.svelte')} props={{ lobby: data.server.lobby }} />
{:else}
  <DeadEnd />
{/if}
<Announcer />
