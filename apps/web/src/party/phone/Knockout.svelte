<!-- @component A knockout on a phone: one's own bout, and otherwise the bout that one cares about most. -->
<script lang="ts">
  import type { PartySummary } from '@throwdown/protocol';
  import { t } from '../../language/t.ts';
  import BoutBoard from '../BoutBoard.svelte';
  import { watchBout } from '../followed-bout.svelte.ts';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import Pause from '../host/Pause.svelte';
  import { lingering } from '../lingering.svelte.ts';
  import BetweenBouts from './BetweenBouts.svelte';
  import BoutTurn from './BoutTurn.svelte';
  import Cheering from './Cheering.svelte';
  import Layout from './Layout.svelte';

  const { party, summary }: { party: FollowedParty; summary: PartySummary } = $props();

  const { you } = $derived(party);
  const own = $derived(you?.room ?? null);
  // An onlooker's bout gives way to another the moment it ends, which would hide its last round.
  const room = lingering(
    () => own ?? you?.following?.room ?? you?.lastBout?.room ?? summary.featured,
    (shown) => shown === null || Boolean(own ?? you?.lastBout?.room),
  );
  // svelte-ignore state_referenced_locally
  const bout = watchBout(() => own ?? room.current, party.key);
</script>

<Layout tall>
  {#snippet picture()}<BoutBoard bout={bout.current} />{/snippet}
  {#if own !== null && bout.current}
    {#key own}<BoutTurn {party} {summary} bout={bout.current} />{/key}
  {:else}
    {#if you?.lastBout?.room === null && !you.following && bout.current}
      <p class="soft">{t('party.youWatchingAnotherBout')}</p>{/if}
    <BetweenBouts {party} {summary} />
    {#if you?.following && bout.current?.room === you.following.room && bout.current.reveal?.view.phase.kind === 'playing'}
      <Cheering bout={bout.current} player={you.following} />
    {/if}
  {/if}
  <Pause {party} />
</Layout>
