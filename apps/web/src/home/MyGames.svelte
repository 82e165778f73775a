<script lang="ts">
  import { onMount } from 'svelte';
  import GameLink from './GameLink.svelte';
  import { fetchMyGames, type Game } from './my-games.ts';
  import { keepFresh } from './refresh.ts';

  let games = $state.raw<Game[]>([]);

  onMount(() =>
    keepFresh(30_000, async () => {
      games = await fetchMyGames(games);
    }),
  );
</script>

{#if games.length > 0}
  <section class="card stack" aria-label="My games">
    <h2>My games</h2>
    <ul>
      {#each games as { room, title, note, score, standing } (room)}
        <GameLink href="r/{room}" {title} {note} {score} urgent={standing === 'your-move'} />
      {/each}
    </ul>
  </section>
{/if}
