<!-- @component What Oracle expected in the last round, why, and what it thinks of how things are going. -->
<script lang="ts">
  import { faTrophy } from '@fortawesome/free-solid-svg-icons';
  import { expectedMove } from '@throwdown/bots/tells';
  import { playedBy } from '@throwdown/bots/tells';
  import { MAX_PAST_ROUNDS, type Round, type View } from '@throwdown/protocol';
  import { ruleSetOf } from '@throwdown/rules';
  import { untrack } from 'svelte';
  import { announcements } from '../browser/announcements.svelte.ts';
  import { chance } from '../language/formats.ts';
  import { moveName } from '../language/rules.ts';
  import { t } from '../language/t.ts';
  import Icon from '../parts/Icon.svelte';
  import { Earlier } from '../tells/earlier.svelte.ts';
  import { describeHabit } from '../tells/words.ts';
  import { findReason } from './reason.ts';
  import Speech from './Speech.svelte';
  import { remarkOn } from './voice.ts';

  interface Props {
    view: View;
    /** Up to the view's last. */
    rounds: readonly Round[];
    isPlayer: boolean;
    isThinking?: boolean;
  }

  const { view, rounds, isPlayer, isThinking = false }: Props = $props();

  const earlier = new Earlier(
    () => view,
    () => 0,
  );
  const { mood, line } = $derived(remarkOn(view, rounds));
  const forecast = $derived(view.last?.forecast);
  // Unlike the view, this changes only with the round, and so the search for a reason runs once a round.
  const shown = $derived(rounds.length === view.last?.round ? rounds.at(-1) : undefined);

  const expectation = $derived.by(() => {
    if (!forecast) return null;
    const move = expectedMove(forecast);
    return move === null
      ? t('oracle.iHadNoIdea')
      : t('oracle.iExpectedMovePercent', { move: moveName(move), percent: chance(forecast[move] ?? 0) });
  });

  const place = $derived(`${view.match}:${view.last?.round}`);
  // What was on the screen when it opened is not news.
  const firstPlace = untrack(() => place);
  let hasMovedOn = false;
  let reason = $state<string | null>(null);

  function announce(text: string): void {
    if (hasMovedOn) untrack(() => announcements.say(text));
  }

  $effect(() => {
    if (place !== firstPlace) hasMovedOn = true;
    if (expectation) announce(t('oracle.oracleSaysExpectation', { expectation }));
  });

  $effect.pre(() => {
    reason = null;
    if (!shown?.forecast || !earlier.matches) return;
    const rules = untrack(() => ruleSetOf(view.settings));
    const before = untrack(() => playedBy(0, rounds.slice(-MAX_PAST_ROUNDS, -1)));
    return findReason([rules, [...earlier.matches, before], shown.forecast], (tell) => {
      reason = t('oracle.reason', { habit: describeHabit(tell) });
      announce(reason);
    });
  });
</script>

<Speech mood={isThinking ? 'thinking' : mood}>
  {#if isThinking}
    <p class="expectation" aria-hidden="true">…</p>
  {:else}
    {#if mood === 'beaten'}
      <p class="trophy display">
        <Icon of={faTrophy} />
        {isPlayer ? t('oracle.youBeatOracle') : t('oracle.oracleIsBeaten')}
      </p>
    {/if}
    {#if expectation}<p class="expectation">{expectation}</p>{/if}
    {#if reason}<p class="reason">{reason}</p>{/if}
    <p class={['line', { soft: expectation }]}>{line}</p>
  {/if}
</Speech>

<style>
  .trophy {
    font-size: clamp(1.2rem, 6vmin, 1.8rem);
    animation: pop 0.5s;
  }

  .expectation {
    font-weight: 800;
  }

  .reason {
    font-size: 0.8em;
    font-weight: 600;
  }

  .line.soft {
    font-size: 0.875em;
  }

  .line {
    font-style: italic;
  }
</style>
