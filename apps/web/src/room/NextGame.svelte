<script lang="ts">
  import type { View } from '@throwdown/protocol';
  import type { Seat } from '@throwdown/rules';
  import { hostRoom } from '../browser/new-room.ts';
  import Problem from '../parts/Problem.svelte';
  import ClockField from '../settings/ClockField.svelte';
  import MatchFields from '../settings/MatchFields.svelte';
  import type { Room } from './room.svelte.ts';

  const { room, view, seat }: { room: Room; view: View; seat: Seat } = $props();

  // svelte-ignore state_referenced_locally
  let { rules, format, moveSeconds } = $state(view.settings);
  let busy = $state(false);
  let problem = $state<string | null>(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const name = view.players[seat]?.name ?? '';
    const made = await hostRoom({ ...view.settings, name, rules, format, moveSeconds });
    if (made.ok) {
      // A refusal is ignored: the new room exists either way, and has its own invite link.
      await room.client.propose(made.id);
      location.assign(made.link);
    } else {
      problem = made.message;
      busy = false;
    }
  }
</script>

<form class="stack" {onsubmit}>
  <p>Everybody here will be offered to follow you.</p>
  <MatchFields bind:rules bind:format />
  {#if view.settings.opponent === 'human'}<ClockField bind:moveSeconds />{/if}
  <Problem text={problem} />
  <button class="primary" aria-disabled={busy}>Start the new game</button>
</form>
