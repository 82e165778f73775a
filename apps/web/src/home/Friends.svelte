<script lang="ts">
  import type { HeadToHead } from '../browser/records.ts';
  import Problem from '../parts/Problem.svelte';
  import type { NewGameForm } from './new-game.svelte.ts';
  import { now } from './now.ts';
  import { describeTimeFromNow } from './relative-time.ts';
  import ShortList from './ShortList.svelte';

  const { records, form }: { records: readonly HeadToHead[]; form: NewGameForm } = $props();

  const numbers = new Intl.NumberFormat(document.documentElement.lang);
</script>

<section class="card stack" aria-label="Head to head">
  <h2>Head to head</h2>
  <ShortList items={records} keyOf={({ pair }: HeadToHead) => pair} shownAtFirst={4}>
    {#snippet row({ pair, friend, wins, losses, draws, playedAt, secret }: HeadToHead)}
      {const [won, lost] = $derived([numbers.format(wins), numbers.format(losses)])}
      {const age = $derived(now() - playedAt)}
      <li class="row">
        <p id="record-{pair}">
          <b>
            {#if wins > losses}You lead <bdi>{friend}</bdi> {won}–{lost}
            {:else if wins < losses}<bdi>{friend}</bdi> leads {lost}–{won}
            {:else}Level with <bdi>{friend}</bdi> at {won}–{lost}{/if}
          </b>
          <span class="soft">
            {#if age < 60_000}Played just now{:else}Played {describeTimeFromNow(-age)}{/if}
            {#if draws > 0}· {numbers.format(draws)} drawn{/if}
          </span>
        </p>
        <button
          aria-describedby="record-{pair}"
          aria-disabled={form.starting === pair}
          onclick={() => form.challenge(pair, secret)}
        >
          {form.starting === pair ? 'Starting…' : 'Challenge again'}
        </button>
        <Problem text={form.problemOf(pair)} />
      </li>
    {/snippet}
  </ShortList>
</section>

<style>
  li {
    padding-block: 0.5rem 0.7rem;
    border-top: 1px solid var(--rule);
  }

  p {
    display: grid;
    flex: 100 1 6.5rem;
    line-height: 1.3;
  }

  .soft {
    font-size: 0.8rem;
  }

  button {
    flex: 1 1 auto;
    font-size: 0.875rem;
  }
</style>
