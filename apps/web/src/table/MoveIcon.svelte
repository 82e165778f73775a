<!-- @component A move's hand, or a disc with the first two letters of a move that has no drawing. -->
<script lang="ts">
  import type { Move } from '@throwdown/rules';
  import Icon from '../parts/Icon.svelte';
  import { HANDS } from './hands.ts';
  import { moveInitials } from './words.ts';

  const { move }: { move: Move } = $props();

  const hand = $derived(HANDS.get(move));
</script>

{#if hand}
  <Icon of={hand.icon} />
{:else}
  <span aria-hidden="true" data-initials={moveInitials(move)}></span>
{/if}

<style>
  span::before {
    content: attr(data-initials);
    display: inline-grid;
    place-content: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    font: 800 0.55em / 1 var(--display);
    white-space: nowrap;
    vertical-align: middle;
    box-shadow: inset 0 0 0 0.17em;
  }

  span {
    display: inline-flex;
    vertical-align: 0.1em;
  }
</style>
