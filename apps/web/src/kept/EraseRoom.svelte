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
    label={t('kept.takeMyNameOff')}
    look="menu"
    question={t('kept.becomeAnonymousThisRoom')}
    consequence={t('kept.roomNameConsequence', { name: t('names.anonymous') })}
    no={t('kept.keepIt')}
    yes={t('kept.yesTakeItOff')}
    onconfirm={() => room.report(room.client.anonymise())}
  />
{/if}
{#if view.players[1]?.bot}
  <Confirm
    label={t('kept.deleteThisGame')}
    look="menu"
    question={t('kept.deleteGameQuestion')}
    consequence={t('kept.deleteGameConsequence')}
    no={t('kept.keepIt')}
    yes={t('kept.yesDeleteIt')}
    onconfirm={deleteGame}
  />
{/if}
