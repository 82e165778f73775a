<script lang="ts">
  import { strayTapTest } from '../browser/input.ts';

  const { name, ontake }: { name: string; ontake: () => void } = $props();

  const isStray = strayTapTest();
</script>

<h2 class="centred" tabindex="-1" data-landing>Pass the device to <bdi>{name}</bdi></h2>
<button
  class="primary"
  onclick={(event) => {
    if (!isStray(event)) ontake();
  }}
>
  <span>I am <bdi>{name}</bdi></span>
</button>

<style>
  button {
    min-height: clamp(5rem, 15svh, 7.5rem);
  }
</style>
