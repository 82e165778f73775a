<script lang="ts">
  import type { View } from '@throwdown/protocol';

  interface Props {
    href: string;
    title: string;
    note: string;
    score: View['score'];
    urgent?: boolean;
  }

  const { href, title, note, score, urgent = false }: Props = $props();
</script>

<li>
  <a {href}>
    <b>{title}</b>
    <span class={['soft', { urgent }]}>{note}</span>
    <span class="score display">
      {score[0]}<span aria-hidden="true">-</span><span class="spoken"> to </span>{score[1]}
    </span>
  </a>
</li>

<style>
  a {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 0.6rem;
    padding: 0.45rem 0;
    border-top: 1px solid var(--rule);
    text-decoration: none;
  }

  a:hover b {
    text-decoration: underline;
  }

  .score {
    grid-area: 1 / 2 / 3;
    align-self: center;
  }

  .urgent {
    justify-self: start;
    padding: 0 0.5em;
    border-radius: 1em;
    font-weight: 700;
    color: var(--ink);
    background: var(--gold);
  }
</style>
