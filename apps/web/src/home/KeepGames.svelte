<!-- @component The way to another device, and a warning if this browser may clear its storage. -->
<script lang="ts">
  import { askForLastingStorage } from '../browser/lasting-storage.ts';

  let isLasting = $state(false);
  void askForLastingStorage().then((isGranted) => (isLasting = isGranted));
</script>

<p class="soft">
  {#if isLasting}
    Your games and records are kept in this browser only.
  {:else}
    Your games and records are kept in this browser only, and it may clear them: Safari does after seven days
    without a visit. A private link brings them back.
  {/if}
</p>
<a class="button" href="transfer">Back up or move my games</a>

<style>
  .button {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
