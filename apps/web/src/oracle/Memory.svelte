<svelte:options css="injected" />

<!-- @component How much Oracle remembers of this browser's player, and the button that makes it forget. -->
<script lang="ts">
  import { announcements } from '../browser/announcements.svelte.ts';
  import Confirm from '../parts/Confirm.svelte';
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
    <Confirm
      label="Make it forget"
      question="Make Oracle forget you?"
      consequence="This browser keeps your latest rounds against Oracle, and shows them to it when you start a game. Forgetting clears them. Your challenge record stays, and a game that has begun keeps what it knows."
      no="Let it remember"
      yes="Forget me"
      onconfirm={onforget}
    />
  </div>
{:else if hasForgotten}
  <p class="soft centred">{forgotten}</p>
{/if}

<style>
  .row.centred {
    gap: 0 0.25rem;
  }
</style>
