<script lang="ts">
  import { ownName } from '../../browser/name.svelte.ts';
  import NameField from '../../parts/NameField.svelte';
  import type { FollowedParty } from '../followed-party.svelte.ts';

  const { party }: { party: FollowedParty } = $props();

  const isMadeUp = $derived(party.summary?.settings.madeUpNames);
  let isJoining = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isJoining || (!isMadeUp && ownName.problem)) return;
    isJoining = true;
    await party.report(party.client.enter(isMadeUp ? ownName.suggested : ownName.use()));
    isJoining = false;
  }
</script>

<form class="stack" {onsubmit}>
  {#if isMadeUp}<p>Everybody here gets a made-up name.</p>{:else}<NameField />{/if}
  <button class={{ primary: !party.you?.host }} aria-disabled={isJoining}>
    {isJoining ? 'Joining…' : party.you?.host ? 'Join and play too' : 'Join the party'}
  </button>
</form>
