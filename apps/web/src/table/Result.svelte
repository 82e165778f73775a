<script lang="ts">
  import type { Result, View } from '@throwdown/protocol';
  import { matchSummary, matchWinner, type Viewpoint } from './words.ts';

  const { view, result, viewpoint }: { view: View; result: Result; viewpoint: Viewpoint } = $props();
</script>

<div class="centred">
  <h2 tabindex="-1" data-landing>{matchWinner(result, viewpoint)}</h2>
  <p>{matchSummary(view, result, viewpoint)}</p>
</div>

<style>
  h2 {
    font-size: clamp(1.5rem, 6.5vmin, 2.4rem);
    animation: pop 0.4s;
  }
</style>
