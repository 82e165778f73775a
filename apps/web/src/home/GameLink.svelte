<!-- @component One row of a list of games: a link with a title, details and a score, and perhaps a button. -->
<script lang="ts">
  import type { Pair } from '@throwdown/rules';
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    title: Snippet;
    /** The lines below the title. */
    children: Snippet;
    score?: Pair<number>;
    action?: Snippet;
    isFaded?: boolean;
  }

  const { href, title, children, score, action, isFaded = false }: Props = $props();
</script>

<li>
  <a {href} class={{ faded: isFaded }}>
    <span class="words">
      <b>{@render title()}</b>
      {@render children()}
    </span>
    {#if score}
      <span class="score display">
        {score[0]}<span aria-hidden="true">-</span><span class="spoken"> to </span>{score[1]}
      </span>
    {/if}
  </a>
  {@render action?.()}
</li>

<style>
  li {
    display: flex;
    gap: 4px;
    align-items: center;
    border-top: 1px solid var(--rule);
  }

  a {
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: center;
    min-height: 44px;
    padding-block: 0.5rem;
    text-decoration: none;
  }

  a:hover b {
    text-decoration: underline;
  }

  .words {
    display: flex;
    flex: 1 1 8rem;
    flex-wrap: wrap;
    gap: 0.1rem 0.5rem;
    align-items: baseline;
    line-height: 1.3;
  }

  .words > :global(:is(.soft, .problem)) {
    flex-basis: 100%;
  }

  .faded {
    color: var(--soft);
  }
</style>
