<script lang="ts">
  import { ownName } from '../browser/name.svelte.ts';
  import NameField from '../parts/NameField.svelte';
  import type { Room } from './room.svelte.ts';

  const { room, host }: { room: Room; host: string } = $props();

  let joining = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (joining || ownName.problem) return;
    joining = true;
    await room.report(room.client.sit(ownName.use()));
    joining = false;
  }
</script>

<form class="stack centred" {onsubmit}>
  <h1 tabindex="-1" data-landing><bdi>{host}</bdi> challenges you</h1>
  <NameField />
  <button class="primary" aria-disabled={joining}>{joining ? 'Joining…' : 'Join the match'}</button>
  <a class="button quiet" href="r/{room.id}?watch">Just watch</a>
</form>

<style>
  form {
    justify-content: stretch;
  }

  h1 {
    margin-top: 0.4rem;
    font-size: clamp(1.5rem, 7vmin, 2.4rem);
  }
</style>
