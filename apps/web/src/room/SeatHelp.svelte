<!-- @component For a player whose browser no longer knows their seat. -->
<script lang="ts">
  import { t } from '../language/t.ts';
  import Later from '../parts/Later.svelte';
  import Popup from '../parts/Popup.svelte';

  const { label }: { label: string } = $props();
</script>

<Popup {label} title={t('room.gettingYourSeatBack')}>
  <Later load={() => import('./SeatAdvice.svelte')} props={{}} />
</Popup>
