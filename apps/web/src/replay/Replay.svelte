<script lang="ts">
  import { displayNames, type ServerInfo, type Transcript } from '@throwdown/protocol';
  import { announcements } from '../browser/announcements.svelte.ts';
  import { shortcutOf } from '../browser/input.ts';
  import { keptTicket } from '../browser/tickets.ts';
  import Page from '../parts/Page.svelte';
  import Popup from '../parts/Popup.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import Board from '../table/Board.svelte';
  import { commentOn } from '../table/commentary.ts';
  import Result from '../table/Result.svelte';
  import Rounds from '../table/Rounds.svelte';
  import Table from '../table/Table.svelte';
  import { viewAfter } from '../table/view-after.ts';
  import { describeSettings } from '../table/words.ts';

  const { transcript, info }: { transcript: Transcript; info: ServerInfo } = $props();

  const { room, match, rounds, settings, players, result } = $derived(transcript);
  const viewpoint = $derived({ names: displayNames(players), you: keptTicket(room)?.seat ?? null });
  const viewAt = (count: number) =>
    viewAfter(rounds.slice(0, count), transcript, () => (count === rounds.length ? result : null));
  let shown = $state(1);
  const view = $derived(viewAt(shown));

  function show(round: number): void {
    if (round < 1 || round > rounds.length) return;
    shown = round;
    announcements.say(`Round ${round}.`);
    for (const { text } of commentOn(viewAt(round - 1), view, viewpoint)) announcements.say(text);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (key === 'arrowleft' || key === 'arrowright') show(shown + (key === 'arrowleft' ? -1 : 1));
  }
</script>

<svelte:window {onkeydown} />

<Page title="Replay: {viewpoint.names.join(' against ')}" {settings}>
  <Table {viewpoint}>
    {#snippet board()}<Board {view} {viewpoint} />{/snippet}

    {#if view.phase.kind === 'over'}<Result {view} result={view.phase} {viewpoint} />{/if}
    <h2 class="centred" tabindex="-1" data-landing>Round {shown} of {rounds.length}</h2>
    <input type="range" aria-label="Round" min="1" max={rounds.length} bind:value={() => shown, show} />
    <div class="row fill">
      <button aria-disabled={shown === 1} onclick={() => show(shown - 1)}>Previous</button>
      <button aria-disabled={shown === rounds.length} onclick={() => show(shown + 1)}>Next</button>
    </div>

    {#snippet aside()}
      <p class="soft centred">Match {match} · {describeSettings(settings)}</p>
      <div class="row centred">
        <Popup label="Share this replay">
          <ShareLink label="Replay link" to={{ room, match }} {info} />
        </Popup>
        <a
          class="button quiet"
          href="api/rooms/{room}/matches/{match}"
          download="throwdown-{room}-{match}.json"
        >
          Download the transcript
        </a>
        {#if match > 1}<a class="button quiet" href="r/{room}/replay/{match - 1}">The match before</a>{/if}
        <a class="button quiet" href="r/{room}">Go to the room</a>
      </div>
      <Rounds {rounds} count={shown} {viewpoint} />
    {/snippet}
  </Table>
</Page>

<style>
  input {
    padding: 0;
    accent-color: var(--text);
  }

  .centred.row {
    row-gap: 0;
  }
</style>
