<script lang="ts">
  import { fetchLive } from '@throwdown/client';
  import { displayNames, type View } from '@throwdown/protocol';
  import { onMount } from 'svelte';
  import { server } from '../browser/server.ts';
  import { describeSettings } from '../table/words.ts';
  import GameLink from './GameLink.svelte';
  import { poll } from './poll.ts';

  const SHOWN = 8;
  let rooms = $state.raw<View[]>([]);
  let emptyText = $state('Looking…');

  onMount(() =>
    poll(10_000, async () => {
      const answer = await fetchLive(server);
      rooms = answer.ok ? answer.rooms.slice(0, SHOWN) : [];
      emptyText = answer.ok
        ? 'No listed match is being played right now.'
        : 'The service is unavailable for now.';
    }),
  );
</script>

<section class="card stack" aria-label="Watch live">
  <h2>Watch live</h2>
  {#if rooms.length === 0}
    <p class="soft">{emptyText}</p>
  {:else}
    <ul>
      {#each rooms as { id, players, settings, score } (id)}
        <GameLink
          href="r/{id}?watch"
          title={displayNames(players).join(' against ')}
          note={describeSettings(settings)}
          {score}
        />
      {/each}
    </ul>
  {/if}
</section>
