<script lang="ts">
  import type { ServerInfo } from '@throwdown/protocol';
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

  // Oracle's memory alone can fill a QR code, so the second choice leaves it out.
  const paths = Promise.all([pathFor(belongings), pathFor({ ...belongings, oracle: undefined })]);
</script>

<h1 tabindex="-1" data-landing>Take your games with you</h1>
<Contents {belongings} />
<p>
  Open this link on another device, or keep it as a backup. <b>Whoever has it can play as you</b>, so show it
  to nobody.
</p>
{#await paths then [whole, lighter]}
  {const urls = $derived([whole, lighter].map((path) => sharedLink({ path }, info).url))}
  {const scanned = $derived(urls.find((url) => url.length <= MAX_QR_CHARACTERS))}
  <ShareLink label="Private link" to={{ path: whole }} {info} qr="none" />
  {#if scanned === undefined}
    <p><b>There is too much here for a QR code, so only the link will do.</b> Send it to yourself.</p>
  {:else}
    <div><QrCode url={scanned} /></div>
    {#if scanned !== urls[0]}
      <p>
        The QR code has all your games and records. For Oracle’s memory and the challenge, only the link will
        do.
      </p>
    {/if}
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
