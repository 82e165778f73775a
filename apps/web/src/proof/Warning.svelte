<!-- @component Says that a round failed its check, and shows the evidence. -->
<script lang="ts">
  import type { Check } from '@throwdown/client/witness';
  import { number } from '../oracle/numbers.ts';
  import Notice from '../parts/Notice.svelte';
  import Popup from '../parts/Popup.svelte';
  import { moveTitle } from '../table/words.ts';
  import Explanation from './Explanation.svelte';

  /** `match` is the one on the screen. */
  const { broken, match }: { broken: Check; match: number } = $props();

  const round = $derived(number(broken.round));
</script>

<Notice look="loud">
  {#if broken.fault === 'verdict'}
    <p>Warning: the verdict on round {round} does not follow from the moves. This server may be cheating.</p>
  {:else if broken.fault === 'score'}
    <p>
      Warning: the score after round {round} does not follow from the rounds. This server may be cheating.
    </p>
  {:else}
    <p>Warning: the bot’s move in round {round} does not match its seal. This server may be cheating.</p>
  {/if}
  {#if broken.match !== match}<p>That was in match {number(broken.match)}.</p>{/if}
  {#if broken.fault === 'verdict' || broken.fault === 'score'}
    {const { moves, winner } = $derived(broken.told)}
    <Popup label="See the evidence" title="The judging is wrong">
      <p>This is what the server said of round {round}.</p>
      {#each ['The player’s move', 'The bot’s move'] as label, seat (label)}
        {const move = $derived(moves[seat])}
        <dl>
          <dt class="soft">{label}</dt>
          <dd><bdi>{move ? moveTitle(move) : 'None'}</bdi></dd>
        </dl>
      {/each}
      <dl>
        <dt class="soft">The verdict</dt>
        <dd>{winner === null ? 'A tie' : winner === 0 ? 'The player wins' : 'The bot wins'}</dd>
      </dl>
      <p class="problem">
        {broken.fault === 'verdict'
          ? 'Your browser judged the same moves by the rules, and disagrees.'
          : 'Your browser added up the rounds to this one, and got another score or another winner of the match.'}
      </p>
    </Popup>
  {:else}
    <Popup label="See the evidence" title="The seal is broken">
      <Explanation seal={broken.seal} check={broken} />
    </Popup>
  {/if}
</Notice>
