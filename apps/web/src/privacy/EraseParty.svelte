<!-- @component An entrant's and a host's ways to remove what the server keeps of a party. -->
<script lang="ts">
  import { type PartyYou } from '@throwdown/protocol';
  import { t } from '../language/t.ts';
  import Confirm from '../parts/Confirm.svelte';
  import type { FollowedParty } from '../party/followed-party.svelte.ts';

  const { party, you }: { party: FollowedParty; you: PartyYou } = $props();

  async function deleteParty(): Promise<void> {
    const deleting = party.client.delete();
    await party.report(deleting);
    if ((await deleting).ok) location.replace('.');
  }
</script>

{#if you.entrant !== null && you.gone !== 'removed' && you.label?.replace(/ #\d+$/, '') !== t('names.anonymous')}
  <Confirm
    label={t('privacy.takeMyNameOff')}
    question={t('privacy.becomeAnonymousThisParty')}
    consequence={t('privacy.partyNameConsequence', { name: t('names.anonymous') })}
    no={t('privacy.keepIt')}
    yes={t('privacy.yesTakeItOff')}
    onconfirm={() => party.report(party.client.anonymise())}
  />
{/if}
{#if you.host}
  <Confirm
    label={t('privacy.deleteTheParty')}
    question={t('privacy.deleteThisParty')}
    consequence={t('privacy.deletePartyConsequence')}
    no={t('privacy.keepIt')}
    yes={t('privacy.yesDeleteIt')}
    onconfirm={deleteParty}
  />
{/if}
