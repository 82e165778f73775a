<!-- @component This browser's parties, as rows for My games. -->
<script lang="ts">
  import PartyRow from './PartyRow.svelte';
  import { partyTickets } from './tickets.ts';

  /** Each row of a party that is not over holds a connection. */
  const MOST_SHOWN = 8;
</script>

{#each partyTickets().slice(0, MOST_SHOWN) as ticket (ticket.party)}<PartyRow {ticket} />{/each}
