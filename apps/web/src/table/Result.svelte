<script lang="ts">
  import type { Result, View } from '@throwdown/protocol';
  import { matchSummary, matchWinner, type Cast } from './words.ts';

  const { view, result, cast }: { view: View; result: Result; cast: Cast } = $props();
</script>

<div class="centred">
  <h2 tabindex="-1" data-landing>{matchWinner(result, cast)}</h2>
  <p>{matchSummary(view, result, cast)}</p>
</div>

<style>
  h2 {
    font-size: clamp(1.5rem, 6.5vmin, 2.4rem);
    animation: pop 0.4s;
  }
</style>
