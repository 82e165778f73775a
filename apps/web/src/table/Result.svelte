<!-- @component Why a match ended, under the board that says who won it. -->
<script lang="ts">
  import type { Result, View } from '@throwdown/protocol';
  import { matchSummary } from './result-words.ts';
  import type { Viewpoint } from './words.ts';

  const { view, result, viewpoint }: { view: View; result: Result; viewpoint: Viewpoint } = $props();
</script>

<p class="centred"><b>{matchSummary(view, result, viewpoint)}</b></p>
