<script lang="ts">
  import { ruleSetOf, type Move, type RulesChoice } from '@throwdown/rules';
  import { shortcutOf, doubleTapTest } from '../browser/input.ts';
  import { preferences } from '../browser/preferences.svelte.ts';
  import { keysOf } from './hands.ts';
  import MoveIcon from './MoveIcon.svelte';
  import { moveTitle } from './words.ts';

  interface Props {
    rules: RulesChoice;
    open: boolean;
    chosen?: Move | null;
    /** Leaves no trace of the pick on the screen. */
    conceal: boolean;
    onpick: (move: Move) => void;
  }

  const { rules, open, chosen = null, conceal, onpick }: Props = $props();

  const { moves } = $derived(ruleSetOf(rules));
  const keys = $derived(keysOf(moves));
  const isSecondTap = doubleTapTest();
  let group = $state<HTMLElement>();

  function pick(move: Move): void {
    // A focus ring would give the move away.
    if (conceal) group?.focus({ preventScroll: true });
    if (open) onpick(move);
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held Enter would press the button again in every round.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const key = shortcutOf(event);
    const move = moves.find((each) => keys.get(each) === key);
    if (move && preferences.keys) pick(move);
  }
</script>

<svelte:window {onkeydown} />

<div class={{ conceal }} role="group" aria-label="Your move" tabindex="-1" data-landing bind:this={group}>
  {#each moves as move (move)}
    <!-- Not `disabled`, which would throw a keyboard's focus away in every round. -->
    <button
      class={{ chosen: !conceal && move === chosen }}
      aria-disabled={!open}
      aria-keyshortcuts={preferences.keys ? keys.get(move) : null}
      onclick={(event) => {
        if (!isSecondTap(event)) pick(move);
      }}
    >
      <MoveIcon {move} />
      <bdi class="display">{moveTitle(move)}</bdi>
      {#if preferences.keys}<kbd aria-hidden="true">{keys.get(move)?.toUpperCase()}</kbd>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 0.5rem;
  }

  button {
    position: relative;
    flex: 1 1 max(30%, 5.5rem);
    flex-direction: column;
    gap: 0.3rem;
    min-width: fit-content;
    min-height: clamp(80px, 15svh, 7.5rem);
    padding: 0.2rem;
    border-radius: 1rem;
    font-size: clamp(1.8rem, 5.5svh, 2.8rem);
  }

  div:has(> :nth-child(4)) button {
    min-height: clamp(60px, 10.5svh, 7rem);
    font-size: clamp(1.4rem, 4.2svh, 2.6rem);

    @media (min-width: 56rem) and (min-height: 32rem) {
      flex-basis: 15%;
      min-height: 14svh;
    }
  }

  bdi {
    font-size: 1.05rem;
  }

  kbd {
    position: absolute;
    top: 0.3rem;
    inset-inline-end: 0.5rem;
    font:
      700 0.75rem system-ui,
      sans-serif;
  }

  button.chosen {
    color: var(--ink);
    background: var(--gold);
  }

  .conceal button[aria-disabled='false']:is(:hover, :active) {
    translate: none;
    background: var(--card);
    box-shadow: 0 0.22rem var(--shadow);
  }
</style>
