<script lang="ts">
  import { findMatch, newKey } from '@throwdown/client';
  import { DEFAULT_SETTINGS, isKey, QUICK_MATCH_MOVE_SECONDS, type Opponent } from '@throwdown/protocol';
  import { onMount } from 'svelte';
  import { ownName } from '../browser/name.svelte.ts';
  import { hostRoom, linkToSeat } from '../browser/new-room.ts';
  import { server } from '../browser/server.ts';
  import { recall, remember } from '../browser/storage.ts';
  import DeadEnd from '../parts/DeadEnd.svelte';
  import Notice from '../parts/Notice.svelte';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import { askedRules } from '../settings/asked-rules.ts';
  import Poster from '../table/Poster.svelte';
  import SplitLayout from '../table/SplitLayout.svelte';
  import { describeSettings } from '../table/words.ts';

  const { lobby }: { lobby: boolean } = $props();

  const rules = askedRules();
  const name = ownName.use();
  let search = new AbortController();
  let isDown = $state(false);
  let problem = $state<string | null>(null);

  /** The same in all of this browser's tabs, so that quick match never pairs two of them. */
  function browserId(): string {
    const kept = recall('browser');
    const id = typeof kept === 'string' && isKey(kept) ? kept : newKey();
    remember('browser', id);
    return id;
  }

  // `replace`, so that going back from the match does not start another search.
  async function seek(): Promise<void> {
    const key = newKey();
    search = new AbortController();
    const found = await findMatch(
      server,
      { name, key, rules, browser: browserId() },
      search.signal,
      (isReached) => (isDown = !isReached),
    );
    if (found?.ok) location.replace(linkToSeat(found.id, key, null));
    else if (found) problem = found.message;
  }

  async function playBot(opponent: Opponent): Promise<void> {
    if (search.signal.aborted) return;
    search.abort();
    const made = await hostRoom({ name, rules, opponent });
    if (made.ok) {
      location.replace(made.link);
    } else {
      problem = made.message;
      await seek();
    }
  }

  onMount(() => {
    if (lobby) void seek();
  });
</script>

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
        <h1 tabindex="-1" data-landing>Looking for an opponent...</h1>
        <p>
          You play as <b><bdi>{name}</bdi></b>. The match starts as soon as somebody else wants these rules,
          and anybody can watch it.
        </p>
        <Problem text={problem} />
        <p class="soft">Nobody about? A bot is always ready.</p>
        <div class="row fill">
          <button onclick={() => playBot('random')}>Play Robot</button>
          <button onclick={() => playBot('adaptive')}>Play Oracle</button>
        </div>
        <a class="button quiet" href="." onclick={() => search.abort()}>Cancel</a>
      </div>
    </SplitLayout>
  </Page>
{:else}
  <DeadEnd title="Quick match is off" reason="On this server, people play by invite or against a bot." />
{/if}
