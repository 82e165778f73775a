<!-- @component A seated player's ways to remove what the server keeps of them. -->
<script lang="ts">
  import { ANONYMOUS, type View } from '@throwdown/protocol';
  import type { Seat } from '@throwdown/rules';
  import { forgetSeat } from '../browser/tickets.ts';
  import { t } from '../language/t.ts';
  import Confirm from '../parts/Confirm.svelte';
  import type { Room } from '../room/room.svelte.ts';

  const { room, view, seat }: { room: Room; view: View; seat: Seat } = $props();

  async function deleteGame(): Promise<void> {
    const deleting = room.client.delete();
    const { id } = room;
    await room.report(deleting);
    if (!(await deleting).ok) return;
    forgetSeat(id);
    location.replace('.');
  }
</script>

{#if view.players[seat]?.name !== ANONYMOUS}
  <Confirm
    label={t('privacy.takeMyNameOff')}
    look="menu"
    question={t('privacy.becomeAnonymousThisRoom')}
    consequence={t('privacy.roomNameConsequence', { name: t('names.anonymous') })}
    no={t('privacy.keepIt')}
    yes={t('privacy.yesTakeItOff')}
    onconfirm={() => room.report(room.client.anonymise())}
  />
{/if}
{#if view.players[1]?.bot}
  <Confirm
    label={t('privacy.deleteThisGame')}
    look="menu"
    question={t('privacy.deleteGameQuestion')}
    consequence={t('privacy.deleteGameConsequence')}
    no={t('privacy.keepIt')}
    yes={t('privacy.yesDeleteIt')}
    onconfirm={deleteGame}
  />
{/if}
