<!-- @component What the server and the browser keep, for how long, and how to have it removed. -->
<script lang="ts">
  import { fetchServerInfo } from '@throwdown/client';
  import { printable } from '@throwdown/protocol';
  import { server } from '../browser/server.ts';
  import Problem from '../parts/Problem.svelte';

  const asking = fetchServerInfo(server);

  function describeDays(days: number): string {
    const [unit, count] = days >= 1 ? ['day', days] : ['hour', days * 24];
    const style = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 4 } as const;
    return new Intl.NumberFormat(document.documentElement.lang, style).format(count);
  }
</script>

<p>
  The server keeps each game’s names, stake, rules and moves, and anybody with its link can read them. There
  is no account, and your address is not stored with a game.
</p>
{#await asking}
  <p class="soft">Asking the server for how long…</p>
{:then answer}
  {#if !answer.ok}
    <Problem text={answer.message} />
  {:else}
    {const { retention, contact } = $derived(answer.info)}
    {#if retention}
      <p>
        <b>A game is deleted {describeDays(retention.days)} after its last change.</b>
        One in which nothing was played is deleted after {describeDays(retention.unplayedDays)}.
      </p>
    {/if}
    {#if contact}<p>To reach this server’s host: <b><bdi>{printable(contact)}</bdi></b></p>{/if}
  {/if}
{/await}
<p>
  On a game’s own page you can take your name off it, or delete it if it was against a bot. A party’s host can
  delete the party.
</p>
<p>This browser keeps your name, settings, seats and records, until you clear the site’s data.</p>
