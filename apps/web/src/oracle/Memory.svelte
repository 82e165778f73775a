<!-- @component How much Oracle remembers of this browser's player, and the button that makes it forget. -->
<script lang="ts">
  import { announcements } from '../browser/announcements.svelte.ts';
  import Popup from '../parts/Popup.svelte';
  import { countRemembered, forget } from './memory.ts';
  import { number } from './numbers.ts';

  const { isInRoom = false }: { isInRoom?: boolean } = $props();

  let count = $state(countRemembered());
  let hasForgotten = $state(false);
  const forgotten = $derived(
    isInRoom ? 'Oracle will not know you in your next new game.' : 'Oracle has forgotten you.',
  );

  function onforget(): void {
    forget();
    hasForgotten = true;
    count = 0;
    announcements.say(forgotten);
  }
</script>

<svelte:window onstorage={() => (count = countRemembered())} />

{#if count > 0}
  <div class="row centred">
    <p class="soft">
      {count === 1
        ? 'Oracle remembers one round of yours.'
        : `Oracle remembers ${number(count)} rounds of yours.`}
    </p>
    <Popup label="Make it forget" title="Make Oracle forget you?">
      {#snippet children(close)}
        <p>
          This browser keeps your latest rounds against Oracle, and shows them to it when you start a game.
        </p>
        <p>
          Forgetting clears them. Your challenge record stays, and a game that has begun keeps what it knows.
        </p>
        <div class="row fill">
          <button type="button" onclick={onforget}>Forget me</button>
          <button type="button" onclick={close}>Let it remember</button>
        </div>
      {/snippet}
    </Popup>
  </div>
{:else if hasForgotten}
  <p class="soft centred">{forgotten}</p>
{/if}

<style>
  .row.centred {
    gap: 0 0.25rem;
  }
</style>
