<script lang="ts">
  import type { ServerInfo } from '@throwdown/protocol';
  import { seenRoom } from '../home/seen-rooms.ts';
  import QrCode from '../parts/QrCode.svelte';
  import { sharedLink } from '../parts/shared-link.ts';
  import ShareLink from '../parts/ShareLink.svelte';
  import { gatherBelongings, type Belongings } from './belongings.ts';
  import Contents from './Contents.svelte';
  import { pack } from './packing.ts';

  const { info }: { info: ServerInfo } = $props();

  /** What a QR code of 117 by 117 squares holds. A denser one has squares too small for a phone's screen. */
  const MAX_QR_CHARACTERS = 1273;
  const belongings = gatherBelongings();

  const pathFor = async (sent: Belongings): Promise<string> => `transfer#${await pack(sent)}`;

  /** The QR code of the most that fits in one, with what to say of the rest. Null if too little fits. */
  async function fullestQrCode(): Promise<{ url: string; note: string | null } | null> {
    const withoutOracle = { ...belongings, oracle: undefined };
    const tickets = belongings.tickets.filter(({ room }) => seenRoom(room)?.view.phase.kind !== 'over');
    const choices = [
      { sent: belongings, note: null },
      {
        sent: withoutOracle,
        note: 'The QR code has all your games and records. For Oracle’s memory and the challenge, only the link will do.',
      },
      {
        sent: { ...withoutOracle, tables: undefined, tickets },
        note: 'The QR code has your records and your unfinished games. For everything else, only the link will do.',
      },
    ];
    for (const { sent, note } of choices) {
      const { url } = sharedLink({ path: await pathFor(sent) }, info);
      if (url.length <= MAX_QR_CHARACTERS) return { url, note };
    }
    return null;
  }
</script>

<h1 tabindex="-1" data-landing>Take your games with you</h1>
<Contents {belongings} />
<p>
  Open this link on another device, or keep it as a backup. <b>Whoever has it can play as you</b>, so show it
  to nobody.
</p>
{#await Promise.all([pathFor(belongings), fullestQrCode()]) then [path, qr]}
  <ShareLink label="Private link" to={{ path }} {info} qr="none" />
  {#if qr === null}
    <p><b>There is too much here for a QR code, so only the link will do.</b> Send it to yourself.</p>
  {:else}
    {#if qr.note}<p><b>{qr.note}</b></p>{/if}
    <div><QrCode url={qr.url} /></div>
  {/if}
{:catch}
  <p class="problem" role="alert">
    This browser is too old to make the link. Each room has a private link of its own.
  </p>
{/await}
<p class="soft">
  A browser may clear its storage: Safari does after seven days without a visit. The link brings back what is
  here now, so make a new one from time to time. A match on one device stays where it is.
</p>

<style>
  div {
    justify-self: center;
    width: min(100%, 24rem);
  }
</style>
