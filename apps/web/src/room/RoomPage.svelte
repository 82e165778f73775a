<script lang="ts">
  import type { Link } from '@throwdown/client';
  import type { PageData, View } from '@throwdown/protocol';
  import { otherSeat } from '@throwdown/rules';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Notice from '../parts/Notice.svelte';
  import Page from '../parts/Page.svelte';
  import Reload from '../parts/Reload.svelte';
  import { matchWinner } from '../table/result-words.ts';
  import type { Viewpoint } from '../table/words.ts';
  import Match from './Match.svelte';
  import { Room } from './room.svelte.ts';
  import Waiting from './Waiting.svelte';

  const { link, data }: { link: Link; data: PageData } = $props();

  // svelte-ignore state_referenced_locally
  const room = new Room(link, data.view);
  const { reveal } = $derived(room);
  const { connection, refusal } = $derived(room.state);
  const phase = $derived(reveal?.view.phase);

  /** The room in a few words, for a tab that is in the background. */
  function tabTitle({ phase, players, last, match }: View, viewpoint: Viewpoint): string {
    const { names, you } = viewpoint;
    if (phase.kind === 'waiting') return you === null ? `${names[0]} challenges you` : 'Waiting for a friend';
    if (you === null)
      return phase.kind === 'over' ? matchWinner(phase, viewpoint) : `${names[0]} against ${names[1]}`;
    const rival = otherSeat(you);
    if (phase.kind === 'over')
      return phase.rematch[rival] ? `${names[rival]} wants a rematch` : matchWinner(phase, viewpoint);
    if (phase.locked[you]) return `Waiting for ${names[rival]}`;
    if (players[rival]?.bot) return 'Your move';
    if (phase.locked[rival]) return `${names[rival]} has locked: your move`;
    return you === 0 && match === 1 && last === null ? `${names[rival]} joined: your move` : 'Your move';
  }
</script>

{#if refusal?.code === 'no-such-room'}
  <DeadEnd />
{:else if phase?.kind === 'over' && phase.why === 'cancelled'}
  <DeadEnd title="This room was closed" reason="Its host closed it before the match began." />
{:else}
  <Page
    title={reveal ? tabTitle(reveal.view, reveal.viewpoint) : 'Connecting'}
    settings={reveal?.view.settings}
  >
    {#if connection === 'offline'}
      <Notice look="floating">Offline. Reconnecting…</Notice>
    {:else if refusal?.code === 'rate-limited'}
      <Notice look="floating">{refusal.message}</Notice>
    {:else if connection === 'unavailable'}
      <Notice look="floating">The service is unavailable for now. Play goes on when it is back.</Notice>
    {:else if refusal}
      <Reload
        reason={refusal.code === 'protocol-mismatch' ? 'Throwdown has been updated.' : refusal.message}
      />
    {/if}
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
