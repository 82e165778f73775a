<script lang="ts">
  import Page from '../parts/Page.svelte';
  import { usualSettings } from '../settings/usual-settings.ts';
  import Split from '../table/Split.svelte';
  import Hero from './Hero.svelte';
  import LiveMatches from './LiveMatches.svelte';
  import MyGames from './MyGames.svelte';
  import NewGame from './NewGame.svelte';
  import OpenRoom from './OpenRoom.svelte';

  const { lobby }: { lobby: boolean } = $props();

  let { rules } = $state(usualSettings());
</script>

<Page title="Rock, paper, scissors, live" {rules}>
  <Split>
    <Hero {rules} />
    <NewGame {lobby} bind:rules />
  </Split>
  <div>
    <MyGames />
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
