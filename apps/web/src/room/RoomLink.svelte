<script lang="ts">
  import { inviteServer, writeLink, type Link } from '@throwdown/client';
  import type { Reach, ServerInfo } from '@throwdown/protocol';
  import { server } from '../browser/route.ts';
  import LinkField from '../parts/LinkField.svelte';
  import QrCode from '../parts/QrCode.svelte';

  interface Props {
    label: string;
    to: Omit<Link, 'server'>;
    info: ServerInfo;
    /** Whether to show the room's code too. */
    code?: boolean;
  }

  const { label, to, info, code = false }: Props = $props();

  /** What somebody should know before sending a link that not everybody can open. */
  const REACH_WARNINGS: Record<Reach, string | null> = {
    public: null,
    network: 'This link works on this network only, so the other device must be on the same Wi-Fi.',
    device: 'This link works on this computer only, since the server has no address on a network.',
  };

  const address = $derived(inviteServer(server, info));
  const url = $derived(writeLink({ ...to, server: address.server }));
  const warning = $derived(REACH_WARNINGS[address.reach]);
</script>

<LinkField {label} {url} primary={code} />
{#if warning}<p class="soft">{warning}</p>{/if}
<div class="row fill centred">
  <QrCode text={url} label="QR code of the link" />
  {#if code}
    <p>
      <span class="soft">Or read out the code</span>
      <code translate="no">{to.room.slice(0, 5)} {to.room.slice(5)}</code>
    </p>
  {/if}
</div>

<style>
  code {
    display: block;
    font:
      700 1.25rem ui-monospace,
      monospace;
    text-transform: uppercase;
  }
</style>
