<!-- @component The names and emoji of a draft's moves. -->
<script lang="ts">
  import { faPlus, faXmark } from '@fortawesome/free-solid-svg-icons';
  import { HOUSE_LIMITS } from '@throwdown/rules';
  import { tick } from 'svelte';
  import Icon from '../parts/Icon.svelte';
  import { withMoves, withNewMove, type DraftMove } from './draft.ts';
  import type { Editor } from './editor.svelte.ts';
  import { draftMoveTitle, formatNumber } from './words.ts';

  const { editor }: { editor: Editor } = $props();

  /** The longest that the server takes. A family of four is 11. */
  const EMOJI_LENGTH = 16;
  const { moves } = $derived(editor.draft);
  let list = $state<HTMLElement>();

  function change(move: DraftMove, changed: Partial<DraftMove>): void {
    editor.change({ moves: moves.map((each) => (each === move ? { ...each, ...changed } : each)) });
  }

  /** Typing another emoji replaces the one that is there. */
  function lastCharacter(typed: string): string {
    const last = [...new Intl.Segmenter().segment(typed.trim())].at(-1)?.segment ?? '';
    return last.length > EMOJI_LENGTH ? '' : last;
  }

  async function add(): Promise<void> {
    editor.change(withNewMove(editor.draft));
    await tick();
    list?.querySelector<HTMLElement>('li:last-child input')?.focus();
  }

  function remove(move: DraftMove): void {
    editor.change(
      withMoves(
        editor.draft,
        moves.filter((each) => each !== move),
      ),
    );
  }
</script>

<h2>Moves</h2>
<p class="soft">Give each move a name, and an emoji if you like.</p>
<ul bind:this={list}>
  {#each moves as move, index (move.id)}
    {const number = $derived(formatNumber(index + 1))}
    <li>
      <input
        aria-label="Name of move {number}"
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        maxlength={HOUSE_LIMITS.moveLength}
        bind:value={() => move.name, (name) => change(move, { name })}
      />
      <input
        class="emoji"
        aria-label="Emoji of move {number}"
        placeholder="emoji"
        autocomplete="off"
        bind:value={() => move.emoji, (typed) => change(move, { emoji: lastCharacter(typed) })}
      />
      {#if moves.length > HOUSE_LIMITS.fewestMoves}
        <button class="quiet" aria-label="Remove {draftMoveTitle(move, moves)}" onclick={() => remove(move)}>
          <Icon of={faXmark} />
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if moves.length < HOUSE_LIMITS.mostMoves}
  <button onclick={add}><Icon of={faPlus} />Add a move</button>
{:else}
  <p class="soft">A table can have at most {formatNumber(HOUSE_LIMITS.mostMoves)} moves.</p>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.4rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  input {
    flex: 1 1 7rem;
    width: 0;
  }

  .emoji {
    flex: 0 0 4rem;
    padding-inline: 0;
    text-align: center;
  }
</style>
