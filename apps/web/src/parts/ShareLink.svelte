<!-- @component A link to a room or a replay, to copy, share or scan. -->
<script lang="ts">
  import { faCheck, faCopy, faShareNodes } from '@fortawesome/free-solid-svg-icons';
  import { inviteServer, writeLink, type Link } from '@throwdown/client';
  import type { Reach, ServerInfo } from '@throwdown/protocol';
  import { encode } from 'uqr';
  import { announcements } from '../browser/announcements.svelte.ts';
  import { server } from '../browser/server.ts';
  import Icon from './Icon.svelte';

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
  const qr = $derived(encode(url, { border: 3 }));
  const squares = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
  let field = $state<HTMLInputElement>();
  let outcome = $state<'copied' | 'selected'>();

  async function copy(button: HTMLElement): Promise<void> {
    if (!field) return;
    try {
      await navigator.clipboard.writeText(field.value);
      outcome = 'copied';
    } catch {
      field.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- over plain HTTP there is no other way
      outcome = document.execCommand('copy') ? 'copied' : 'selected';
      (outcome === 'copied' ? button : field).focus();
    }
    announcements.say(outcome === 'copied' ? 'Copied.' : 'The link is selected, for you to copy.');
  }

  // The promise rejects when somebody closes the share sheet without sharing, which is not an error.
  const share = (): Promise<unknown> => navigator.share({ url }).catch(() => null);
</script>

<label>{label}<input readonly value={url} bind:this={field} onfocus={() => field?.select()} /></label>
<div class="row fill">
  <button
    class={{ primary: code }}
    onclick={({ currentTarget }) => copy(currentTarget)}
    onblur={() => (outcome = undefined)}
  >
    <Icon of={outcome === 'copied' ? faCheck : faCopy} />{outcome === 'copied' ? 'Copied' : 'Copy link'}
  </button>
  {#if 'share' in navigator}
    <button class={{ primary: code }} onclick={share}><Icon of={faShareNodes} />Share</button>
  {/if}
</div>
{#if warning}<p class="soft">{warning}</p>{/if}
<div class="row fill centred">
  <svg
    viewBox="0 0 {qr.size} {qr.size}"
    role="img"
    aria-label="QR code of the link"
    shape-rendering="crispEdges"
  >
    <path d={squares.join('')} />
  </svg>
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

  /* Dark on light in both themes, which is what scanners expect. */
  svg {
    flex: none;
    width: 8.5rem;
    border-radius: 0.5rem;
    background: #fff;
    fill: #000;
  }
</style>
