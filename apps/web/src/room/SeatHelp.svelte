<!-- @component For a player whose browser no longer knows their seat. -->
<script lang="ts">
  import Popup from '../parts/Popup.svelte';

  const { label }: { label: string } = $props();
</script>

<Popup {label} title="Getting your seat back">
  <p>A seat is kept by the browser that took it, and this browser has none here.</p>
  <p>
    <b>Open this link where you played before.</b>
    That may be another device, another browser, or the one inside a chat app. There, “Continue on another device”
    gives a private link that brings the seat here. A private link that you saved works too.
  </p>
  <p>
    Safari clears a site’s storage after seven days without a visit, and a private window does so when it
    closes. Without a saved link the seat is then gone, and you need a new game.
  </p>
  <a class="button" href=".">Start a new game</a>
</Popup>
