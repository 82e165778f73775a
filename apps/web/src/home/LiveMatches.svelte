<script lang="ts">
  import { fetchLive } from '@throwdown/client';
  import { displayNames, FEATURES } from '@throwdown/protocol';
  import { onMount } from 'svelte';
  import { server } from '../browser/server.ts';
  import { named } from '../language/names.ts';
  import { t } from '../language/t.ts';
  import { describeSettings } from '../table/words.ts';
  import GameLink from './GameLink.svelte';
  import { updateLiveList, type LiveMatch } from './live-list.ts';
  import { poll } from './poll.ts';
  import ShortList from './ShortList.svelte';
  import Trouble from './Trouble.svelte';

  let matches = $state.raw<LiveMatch[] | null>(null);
  let isFailing = $state(false);
  let isAsking = $state(false);
  let section = $state<HTMLElement>();

  async function refresh(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    const answer = await fetchLive(server, { features: FEATURES, attended: true });
    isAsking = false;
    isFailing = !answer.ok;
    const isInUse = section?.matches(':focus-within, :hover') ?? false;
    if (answer.ok) matches = updateLiveList(matches ?? [], answer.rooms, isInUse);
  }

  onMount(() => poll(10_000, refresh));
</script>

<section class="card stack" aria-label={t('home.watchLive')} bind:this={section}>
  <h2>{t('home.watchLive')}</h2>
  {#if isFailing}
    <Trouble text={t('home.serviceUnavailableNow')} isTrying={isAsking} onretry={refresh} />
  {/if}
  {#if matches?.length}
    <ShortList items={matches} keyOf={({ view }: LiveMatch) => view.id} shownAtFirst={8}>
      {#snippet row({ view, isGone }: LiveMatch)}
        {const [host, guest] = $derived(displayNames(view.players))}
        <GameLink href="r/{view.id}?watch" score={view.score} isFaded={isGone}>
          {#snippet title()}{t('home.hostAgainstGuest', { host: named(host), guest: named(guest) })}{/snippet}
          <span class="soft">{isGone ? t('home.noLongerLive') : describeSettings(view.settings)}</span>
        </GameLink>
      {/snippet}
    </ShortList>
  {:else if !isFailing}
    <p class="soft">{matches ? t('home.nothingLive') : t('home.looking')}</p>
  {/if}
</section>
