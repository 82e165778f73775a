<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/t.ts';
  import type { Game, MyGames } from './my-games.svelte.ts';
  import MyGame from './MyGame.svelte';
  import ShortList from './ShortList.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    title: string;
    games: MyGames;
    listed: readonly Game[];
    shownAtFirst: number;
    /** Whether this list is the one to say that rooms cannot be reached. */
    reportsTrouble: boolean;
    isUrgent?: boolean;
    children?: Snippet;
  }

  const { title, games, listed, shownAtFirst, reportsTrouble, isUrgent = false, children }: Props = $props();
</script>

<section class={['card stack', { urgent: isUrgent }]} aria-label={title}>
  <h2>{title}</h2>
  {#if reportsTrouble && games.isFailing}
    <Trouble text={t('home.cannotCheckGames')} isTrying={games.isAsking} onretry={() => games.refresh()} />
  {/if}
  {#if listed.length > 0}
    <ShortList items={listed} keyOf={({ ticket }: Game) => ticket.id} {shownAtFirst}>
      {#snippet row(game)}<MyGame {game} {games} />{/snippet}
    </ShortList>
  {/if}
  {@render children?.()}
</section>

<style>
  .urgent {
    gap: 0.5rem;
    padding-block: 0.75rem 0.4rem;
    box-shadow: inset 0 0.35rem var(--gold);
  }
</style>
