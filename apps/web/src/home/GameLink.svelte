<!-- @component One row of a list of games: a link with a title, details and a score, and perhaps a button. -->
<script lang="ts">
  import type { Pair } from '@throwdown/rules';
  import type { Snippet } from 'svelte';
  import { t } from '../language/t.ts';

  interface Props {
    href: string;
    title: Snippet;
    /** The lines below the title. A `soft` one has a line to itself, and an `urgent` one stands out. */
    children: Snippet;
    score?: Pair<number>;
    action?: Snippet;
    isFaded?: boolean;
  }

  const { href, title, children, score, action, isFaded = false }: Props = $props();
</script>

<li class={{ acts: action }}>
  <a {href} class={{ faded: isFaded }}>
    <b>{@render title()}</b>
    <span class="details">{@render children()}</span>
    {#if score}
      <span class="score display">
        {score[0]}<span aria-hidden="true">-</span><span class="spoken">
          &nbsp;{t('home.scoreTo')}&nbsp;
        </span>{score[1]}
      </span>
    {/if}
  </a>
  {#if action}<div>{@render action()}</div>{/if}
</li>

<style>
  li {
    position: relative;
    container-type: inline-size;
    border-top: 1px solid var(--rule);
  }

  a {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.15rem 0.5rem;
    align-content: start;
    align-items: baseline;
    height: 100%;
    padding-block: 0.6rem;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover b {
    text-decoration: underline;
  }

  .score {
    position: relative;
    grid-area: 1 / 2;
  }

  .details {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.1rem 0.5rem;
    font-size: 0.875rem;
  }

  .details > :global(.soft) {
    flex-basis: 100%;
    font-size: 0.8rem;
  }

  .details > :global(.urgent) {
    padding-inline: 0.5em;
    border-radius: 0.7em;
    font-weight: 700;
    color: var(--ink);
    background: var(--gold);
  }

  /* The button lies over the end of the first line, so that the details have the row's whole width. */
  .acts a {
    grid-template-columns: 1fr auto 28px;
    column-gap: 6px;
  }

  div {
    position: absolute;
    inset-block-start: calc(1.25rem - 22px);
    inset-inline-end: -12px;
  }

  /* With big text, the score would leave a name too little room. */
  @container (max-width: 13rem) {
    b {
      grid-column: 1 / 3;
    }

    .score {
      grid-area: 2 / 1;
    }
  }

  .faded {
    color: var(--soft);
  }
</style>
