<!-- @component The first few of a list, and a button for more. -->
<script lang="ts" generics="Item">
  import { tick, type Snippet } from 'svelte';
  import { t } from '../language/t.ts';

  interface Props {
    items: readonly Item[];
    keyOf: (item: Item) => string;
    shownAtFirst: number;
    row: Snippet<[Item]>;
  }

  const { items, keyOf, shownAtFirst, row }: Props = $props();

  const STEP = 20;
  let added = $state(0);
  let list = $state<HTMLElement>();
  const shown = $derived(shownAtFirst + added);

  async function showMore(): Promise<void> {
    const firstNew = shown;
    added += STEP;
    await tick();
    list?.children[firstNew]?.querySelector<HTMLElement>('a, button')?.focus();
  }
</script>

<ul bind:this={list}>
  {#each items.slice(0, shown) as item (keyOf(item))}{@render row(item)}{/each}
</ul>
{#if items.length > shown}<button class="quiet" onclick={showMore}>{t('home.showMore')}</button>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    column-gap: 1.5rem;
  }
</style>
