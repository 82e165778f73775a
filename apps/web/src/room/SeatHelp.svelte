<!-- @component For a player whose browser no longer knows their seat. -->
<script lang="ts">
  import { t } from '../language/t.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Popup from '../parts/Popup.svelte';

  const { label }: { label: string } = $props();
</script>

<Popup {label} title={t('room.gettingYourSeatBack')}>
  <Lazy load={() => import('./SeatAdvice.svelte')} props={{}} />
</Popup>
