<script lang="ts">
  import { headToHeads } from '../browser/records.ts';
  import type { Belongings } from './belongings.ts';

  const { belongings }: { belongings: Belongings } = $props();

  const numbers = new Intl.NumberFormat(document.documentElement.lang);
  const counts = $derived([
    ['Games', belongings.tickets.length + (belongings.parties?.length ?? 0)],
    ['Head-to-head records', headToHeads(belongings.results).length],
    ...(belongings.tables?.length ? [['House rules', belongings.tables.length] as const] : []),
  ] as const);
</script>

<dl class="row">
  {#each counts as [what, count] (what)}
    <div>
      <dt class="soft">{what}</dt>
      <dd class="display">{numbers.format(count)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    align-items: stretch;
  }

  div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.5rem 0.8rem;
    border: 0.14rem solid var(--rule);
    border-radius: 0.75rem;
    text-align: center;
  }

  dd {
    font-size: 1.8rem;
  }
</style>
