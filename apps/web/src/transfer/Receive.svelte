<script lang="ts">
  import { visibleName } from '@throwdown/protocol';
  import { askForLastingStorage } from '../browser/lasting-storage.ts';
  import Problem from '../parts/Problem.svelte';
  import { clashingRooms, receiveBelongings, type Belongings } from './belongings.ts';
  import Contents from './Contents.svelte';

  const { belongings, ondone }: { belongings: Belongings; ondone: () => void } = $props();

  let outcome = $state<'added' | 'failed'>();

  function add(): void {
    outcome = receiveBelongings(belongings) ? 'added' : 'failed';
    if (outcome === 'failed') return;
    ondone();
    void askForLastingStorage();
  }
</script>

{#if outcome === 'added'}
  <h1 tabindex="-1" data-landing>Your games are here</h1>
  <Contents {belongings} />
  <p>They work on both devices. Games that you start later are only where you start them.</p>
  <a class="button primary" href=".">See my games</a>
{:else}
  <h1 tabindex="-1" data-landing>Bring your games here</h1>
  {#if belongings.name !== undefined}
    <p>This link was made by <b><bdi>{visibleName(belongings.name, 'a player')}</bdi></b>.</p>
  {/if}
  <Contents {belongings} />
  <p>
    They are added to what this browser has, and replace nothing. Go on only if you made the link yourself.
  </p>
  {#if clashingRooms(belongings).length > 0}
    <p class="soft">Where this browser has the other seat of the same room, it keeps that seat.</p>
  {/if}
  <button class="primary" onclick={add}>Add to this device</button>
  <Problem
    text={outcome === 'failed'
      ? 'This browser’s storage is blocked or full, so not everything was added. Open the link in another browser.'
      : null}
  />
  <a class="button quiet" href=".">Cancel</a>
{/if}
