<!-- @component An entrant's and a host's ways to remove what the server keeps of a party. -->
<script lang="ts">
  import { ANONYMOUS, type PartyYou } from '@throwdown/protocol';
  import Confirm from '../parts/Confirm.svelte';
  import type { FollowedParty } from '../party/followed-party.svelte.ts';

  const { party, you }: { party: FollowedParty; you: PartyYou } = $props();

  async function deleteParty(): Promise<void> {
    const deleting = party.client.delete();
    await party.report(deleting);
    if ((await deleting).ok) location.replace('.');
  }
</script>

{#if you.entrant !== null && you.gone !== 'removed' && !you.label?.startsWith(ANONYMOUS)}
  <Confirm
    label="Take my name off"
    question="Become anonymous in this party?"
    consequence="You will be shown as “{ANONYMOUS}” in the party and in your bouts, for good. You keep your place."
    no="Keep it"
    yes="Yes, take it off"
    onconfirm={() => party.report(party.client.anonymise())}
  />
{/if}
{#if you.host}
  <Confirm
    label="Delete the party"
    question="Delete this party?"
    consequence="It ends for everybody, and is deleted from the server with all its bouts, for good."
    no="Keep it"
    yes="Yes, delete it"
    onconfirm={deleteParty}
  />
{/if}
