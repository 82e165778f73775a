<script lang="ts">
  import { findMatch, newKey } from '@throwdown/client';
  import { DEFAULT_SETTINGS, QUICK_MATCH_MOVE_SECONDS, type Opponent } from '@throwdown/protocol';
  import { onMount } from 'svelte';
  import { ownName } from '../browser/name.svelte.ts';
  import { linkToSeat } from '../browser/new-room.ts';
  import { browserSecret } from '../browser/secret.ts';
  import { server } from '../browser/server.ts';
  import { hostRemembered } from '../oracle/host.ts';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Notice from '../parts/Notice.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import { askedRules } from '../settings/asked-rules.ts';
  import { describeDuration } from '../settings/duration.ts';
  import { usualSettings } from '../settings/usual-settings.ts';
  import Poster from '../table/Poster.svelte';
  import SplitLayout from '../table/SplitLayout.svelte';
  import { describeSettings } from '../table/words.ts';

  const { lobby }: { lobby: boolean } = $props();

  const rules = askedRules();
  const name = ownName.use();
  let search = new AbortController();
  /** "leaving" while a room's page loads, and "stopped" if the search ended without one. */
  let activity = $state<'seeking' | 'stopped' | 'leaving' | Opponent>('seeking');
  let isDown = $state(false);
  let problem = $state<string | null>(null);

  async function seek(): Promise<void> {
    const key = newKey();
    search = new AbortController();
    activity = 'seeking';
    const found = await findMatch(
      server,
      { name, key, rules, browser: browserSecret() },
      search.signal,
      (isReached) => {
        if (isReached && isDown) problem = null;
        isDown = !isReached;
      },
    );
    isDown = false;
    if (found?.ok) {
      leaveFor(linkToSeat(found.id, key, null));
    } else if (found) {
      problem = found.message;
      activity = 'stopped';
    }
  }

  /** On a slow connection this page lives on until the next has loaded, and would be matched meanwhile. */
  function stop(): void {
    if (activity !== 'seeking') return;
    search.abort();
    activity = 'stopped';
  }

  // `replace`, so that going back from the match does not start another search.
  function leaveFor(link: string): void {
    if (activity === 'seeking') activity = 'leaving';
    location.replace(link);
  }

  async function playBot(opponent: Opponent): Promise<void> {
    if (activity !== 'seeking' && activity !== 'stopped') return;
    search.abort();
    activity = opponent;
    problem = null;
    const made = await hostRemembered({ name, rules, format: usualSettings().format, opponent });
    if (made.ok) return leaveFor(made.link);
    problem = made.message;
    await seek();
  }

  function searchAgain(): void {
    problem = null;
    void seek();
  }

  // Safari on a phone has no `beforeunload`, so a link that leaves the page is noticed by its click.
  function onclick({ target, ctrlKey, metaKey }: MouseEvent): void {
    if (target instanceof Element && target.closest('a') && !ctrlKey && !metaKey) stop();
  }

  onMount(() => {
    if (lobby) void seek();
  });
</script>

{#snippet botButton(opponent: Opponent, label: string)}
  <button aria-disabled={activity === opponent} onclick={() => playBot(opponent)}>
    {activity === opponent ? 'Starting…' : label}
  </button>
{/snippet}

<svelte:window onbeforeunload={stop} onpagehide={stop} {onclick} />

{#if lobby}
  <Page title="Looking for an opponent" settings={{ rules }}>
    {#if isDown}<Notice look="floating">
        The service is unavailable for now. The search goes on when it is back.
      </Notice>{/if}
    <SplitLayout>
      <Poster
        moves={['rock', null]}
        caption={describeSettings({ ...DEFAULT_SETTINGS, rules, moveSeconds: QUICK_MATCH_MOVE_SECONDS })}
      />
      <div class="stack">
        {#if activity === 'stopped'}
          <h1 tabindex="-1" data-landing>The search has stopped</h1>
          <button class="primary" onclick={searchAgain}>Search again</button>
        {:else}
          <h1 tabindex="-1" data-landing>Looking for an opponent...</h1>
          <p>
            You play as <b><bdi>{name}</bdi></b>. The match starts as soon as somebody else wants these rules,
            and anybody can watch it.
          </p>
          <p>
            Answer a move within {describeDuration(QUICK_MATCH_MOVE_SECONDS)} or lose the round. Two misses in a
            row lose the match.
          </p>
        {/if}
        <Problem text={problem} />
        <p class="soft">Nobody about? A bot is always ready.</p>
        <div class="row fill">
          {@render botButton('random', 'Play Robot')}
          {@render botButton('adaptive', 'Play Oracle')}
        </div>
        <a class="button quiet" href=".">Cancel</a>
      </div>
    </SplitLayout>
  </Page>
{:else}
  <DeadEnd title="Quick match is off" reason="On this server, people play by invite or against a bot." />
{/if}
