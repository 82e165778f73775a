<script lang="ts">
  import { faRotateLeft, faXmark } from '@fortawesome/free-solid-svg-icons';
  import { displayNames, printable } from '@throwdown/protocol';
  import { describeFormat, otherSeat } from '@throwdown/rules';
  import Icon from '../parts/Icon.svelte';
  import { rulesTitle } from '../table/words.ts';
  import GameLink from './GameLink.svelte';
  import { deadlineOf, type Game, type MyGames } from './my-games.svelte.ts';
  import { now } from './now.ts';
  import { describeTimeFromNow } from './relative-time.ts';

  const { game, games }: { game: Game; games: MyGames } = $props();

  const { ticket, seen, standing } = $derived(game);
  const view = $derived(seen?.view);
  const rival = $derived(view?.players[1] ? displayNames(view.players)[otherSeat(ticket.seat)] : null);
  const deadline = $derived(deadlineOf(game));
  const age = $derived(now() - ticket.usedAt);
</script>

<GameLink
  href="r/{ticket.room}"
  score={view && rival !== null ? [view.score[ticket.seat], view.score[otherSeat(ticket.seat)]] : undefined}
  isFaded={seen?.isDismissed}
>
  {#snippet title()}
    {#if !view}Room <bdi>{ticket.room.toUpperCase()}</bdi>
    {:else if rival === null}Your invite
    {:else}Against <bdi>{rival}</bdi>{/if}
  {/snippet}

  {#if seen?.isDismissed}
    <span class="soft">Dismissed, until something happens in it</span>
  {:else}
    <span class={['note', { urgent: standing.group === 'awaited' }]}>{standing.note}</span>
    {#if deadline !== null}
      {const left = $derived(deadline - now())}
      <span class="note problem">
        {#if standing.threat?.kind === 'clock'}
          {#if left > 0}Move, or lose the round {describeTimeFromNow(left)}.{:else}Your time has run out.{/if}
        {:else if left > 0}<bdi>{rival}</bdi> can claim the match {describeTimeFromNow(left)}.
        {:else}<bdi>{rival}</bdi> can claim the match now.{/if}
      </span>
    {/if}
  {/if}
  {#if view?.settings.stake}<span class="soft">Stake: <bdi>{printable(view.settings.stake)}</bdi></span>{/if}
  <span class="soft">
    {#if view}<bdi>{rulesTitle(view.settings)}</bdi> · {describeFormat(view.settings.format)} ·{/if}
    {#if age < 60_000}opened just now{:else}opened {describeTimeFromNow(-age)}{/if}
  </span>

  {#snippet action()}
    {#if seen}
      {const label = $derived(rival === null ? 'Dismiss your invite' : `Dismiss the game against ${rival}`)}
      <button
        class="quiet"
        aria-label={seen.isDismissed ? 'Undo' : label}
        title={seen.isDismissed ? 'Undo' : 'Dismiss'}
        onclick={() => games.dismiss(seen, !seen.isDismissed)}
      >
        <Icon of={seen.isDismissed ? faRotateLeft : faXmark} />
      </button>
    {/if}
  {/snippet}
</GameLink>

<style>
  .note {
    font-size: 0.875rem;
  }

  .soft {
    font-size: 0.8rem;
  }

  .urgent {
    padding-inline: 0.5em;
    border-radius: 0.7em;
    font-weight: 700;
    color: var(--ink);
    background: var(--gold);
  }

  button {
    width: 44px;
    min-height: 44px;
    padding: 0;
    color: var(--soft);
  }
</style>
