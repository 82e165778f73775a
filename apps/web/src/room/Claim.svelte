<script lang="ts">
  import Notice from '../parts/Notice.svelte';
  import { Countdown } from './countdown.svelte.ts';

  const { ms, from, rival, onclaim }: { ms: number; from: number; rival: string; onclaim: () => void } =
    $props();

  /** A claim is not mentioned while the other player may just be thinking. */
  const NOTICE_SECONDS = 90;
  const left = new Countdown(() => ({ ms, from }));
</script>

{#if left.seconds === 0}
  <Notice>
    <p>{rival} has not moved. You can keep waiting.</p>
    <button onclick={onclaim}>Claim the match</button>
  </Notice>
{:else if left.seconds <= NOTICE_SECONDS}
  <p class="soft centred">You can claim the match in {left.digits}.</p>
{/if}
