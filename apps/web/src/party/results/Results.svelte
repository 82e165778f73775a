<!-- @component The end of a party on a phone. -->
<script lang="ts">
  import { fetchParty } from '@throwdown/client';
  import type { PartySummary, ServerInfo } from '@throwdown/protocol';
  import Popup from '../../parts/Popup.svelte';
  import ShareLink from '../../parts/ShareLink.svelte';
  import type { FollowedParty } from '../followed-party.svelte.ts';
  import NextParty from '../host/NextParty.svelte';
  import Layout from '../phone/Layout.svelte';
  import { downloadResults } from './download.ts';
  import Podium from './Podium.svelte';

  interface Props {
    party: FollowedParty;
    summary: PartySummary;
    info: ServerInfo;
    onnext: (party: string) => void;
  }

  const { party, summary, info, onnext }: Props = $props();

  const { you } = $derived(party);
  const { next } = $derived(summary);

  async function download(): Promise<void> {
    const answer = await fetchParty(party.address);
    party.problem = answer.ok ? null : answer.message;
    if (answer.ok) downloadResults(answer.party);
  }
</script>

<Layout>
  {#snippet stage()}<Podium podium={summary.podium} picks={summary.picks} byLot={summary.byLot} />{/snippet}
  {#if you?.place && you.gone !== 'removed'}
    <p class="display">
      {#if summary.picks === 'loser'}
        {you.place === 1 ? 'That is you. Bad luck!' : 'You are safe.'}
      {:else}
        {you.place === 1
          ? 'That is you. Well played!'
          : `You took place ${you.place} of ${summary.entrants}.`}
      {/if}
    </p>
  {/if}
  {#if next !== null}
    <button class="primary" onclick={() => onnext(next)}>Go to the next party</button>
  {:else if you?.host}
    <NextParty {party} {summary} />
  {:else}
    <p class="soft">Stay on this page: if the host starts another party, you will be taken there.</p>
  {/if}
  <div class="row fill">
    <Popup label="Share the results" look="button">
      <ShareLink label="Link to the results" to={{ path: `p/${summary.id}` }} {info} />
    </Popup>
    <button onclick={download}>Download CSV</button>
  </div>
</Layout>
