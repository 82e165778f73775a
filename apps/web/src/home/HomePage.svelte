<script lang="ts">
  import { onMount } from 'svelte';
  import Page from '../parts/Page.svelte';
  import { usualSettings } from '../settings/usual-settings.ts';
  import SplitLayout from '../table/SplitLayout.svelte';
  import GameLink from './GameLink.svelte';
  import Hero from './Hero.svelte';
  import LiveMatches from './LiveMatches.svelte';
  import { fetchMyGames, type Game } from './my-games.ts';
  import NewGame from './NewGame.svelte';
  import OpenRoom from './OpenRoom.svelte';
  import { poll } from './poll.ts';

  const { lobby }: { lobby: boolean } = $props();

  let { rules } = $state(usualSettings());
  let games = $state.raw<Game[]>([]);

  onMount(() =>
    poll(30_000, async () => {
      games = await fetchMyGames(games);
    }),
  );
</script>

<Page title="Rock, paper, scissors, live" settings={{ rules }}>
  <SplitLayout>
    <Hero {rules} />
    <NewGame {lobby} bind:rules />
  </SplitLayout>
  <div>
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
    {#if lobby}<LiveMatches />{/if}
    <OpenRoom />
  </div>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
    align-items: start;
    margin-top: 0.75rem;
  }
</style>
