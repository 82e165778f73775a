<!-- @component The entrants, each with a button that removes them. -->
<script lang="ts">
  import { doubleTapTest } from '../../browser/input.ts';
  import { named } from '../../language/names.ts';
  import { t } from '../../language/t.ts';
  import RemoveButton from '../../parts/RemoveButton.svelte';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import { watchWholeParty } from '../whole-party.svelte.ts';
  import Absent from './Absent.svelte';

  const { party }: { party: FollowedParty } = $props();

  const MOST_SHOWN = 60;
  const whole = watchWholeParty(() => party);
  // The second tap would land on whoever has moved up.
  const isSecondTap = doubleTapTest();
  let search = $state('');
  const everybody = $derived((whole.current?.entrants ?? []).filter(({ gone }) => gone !== 'removed'));
  const found = $derived(
    everybody.filter(({ label }) => label.toLowerCase().includes(search.trim().toLowerCase())),
  );
</script>

{#if whole.current?.phase === 'gathering'}<Absent party={whole.current} />{/if}
{#if everybody.length > 12 || search}
  <label>{t('party.findAName')}<input type="search" dir="auto" bind:value={search} /></label>
{/if}
<ul class="row centred" aria-label={t('party.players')}>
  {#each found.slice(-MOST_SHOWN) as { id, label } (id)}
    <li>
      {#if id === party.you?.entrant}
        <span class="own">{t('party.nameYou', { name: named(label) })}</span>
      {:else}
        <bdi translate="no">{label}</bdi>
        <RemoveButton
          label={t('party.removeName', { name: label })}
          onclick={(event: MouseEvent) => isSecondTap(event) || party.report(party.client.remove(id))}
        />
      {/if}
    </li>
  {/each}
</ul>
{#if found.length > MOST_SHOWN}<p class="soft">
    {t('party.newestShown', { mostShown: MOST_SHOWN, count: found.length })}
  </p>{/if}

<style>
  ul {
    gap: 0.35rem;
  }

  li {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding-inline-start: 0.8rem;
    border: 0.14rem solid var(--rule);
    border-radius: 1.5rem;
    font-weight: 600;
    background: var(--card);
  }

  .own {
    padding-inline-end: 0.8rem;
  }
</style>
