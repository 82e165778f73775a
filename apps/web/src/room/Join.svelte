<script lang="ts">
  import type { View } from '@throwdown/protocol';
  import { ownName } from '../browser/name.svelte.ts';
  import NameField from '../parts/NameField.svelte';
  import type { Room } from './room.svelte.ts';
  import SeatHelp from './SeatHelp.svelte';
  import Terms from './Terms.svelte';

  const { room, view, host }: { room: Room; view: View; host: string } = $props();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!room.isJoining && !ownName.problem) void room.join(ownName.use());
  }
</script>

<form class="stack" {onsubmit}>
  <div class="centred">
    <h1 tabindex="-1" data-landing><bdi>{host}</bdi> challenges you</h1>
    {#if view.phase.kind === 'waiting' && view.phase.hostLocked}
      <p>Their first move is already locked.</p>
    {/if}
  </div>
  <Terms {view} />
  <NameField />
  <button class="primary" aria-disabled={room.isJoining}>
    {room.isJoining ? 'Joining…' : 'Join the match'}
  </button>
</form>
<div class="row centred">
  <a class="button quiet" href="r/{room.id}?watch">Just watch</a>
  <SeatHelp label="Is this your own invite?" />
</div>

<style>
  h1 {
    font-size: clamp(min(1.5rem, 12vw), 7vmin, 2.4rem);
  }

  .row {
    row-gap: 0;
  }
</style>
