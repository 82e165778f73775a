<!-- @component The room's terms, and its options and links. -->
<script lang="ts">
  import { faEye, faMobileScreen } from '@fortawesome/free-solid-svg-icons';
  import type { ServerInfo, View } from '@throwdown/protocol';
  import type { Snippet } from 'svelte';
  import { askForLastingStorage } from '../browser/lasting-storage.ts';
  import EraseRoom from '../kept/EraseRoom.svelte';
  import Popup from '../parts/Popup.svelte';
  import ShareLink from '../parts/ShareLink.svelte';
  import { describeSettings, describeStake } from '../table/words.ts';
  import NotifySwitch from './NotifySwitch.svelte';
  import Options from './Options.svelte';
  import type { Room } from './room.svelte.ts';
  import Terms from './Terms.svelte';

  const { room, view, info, children }: { room: Room; view: View; info: ServerInfo; children?: Snippet } =
    $props();

  const { settings } = $derived(view);
  const stake = $derived(describeStake(settings));
  const isWithFriend = $derived(room.seat !== null && settings.friendly === true);
  /** Whether the match may well take days. */
  const isSlow = $derived((settings.moveSeconds ?? Infinity) >= 3600);
</script>

<section class="card stack" aria-label="This match">
  <div>
    <h2>This match</h2>
    <p class="soft">{describeSettings(settings)}</p>
    {#if stake}<p><b>{stake}</b></p>{/if}
  </div>
  <Terms {view} />
  {#if isWithFriend}
    {#await askForLastingStorage() then isLasting}
      {#if !isLasting && isSlow}
        <p class="soft">
          Only this browser knows your seat, and Safari forgets it after seven days without a visit. For a
          slow game, save the private link from “Continue on another device”.
        </p>
      {/if}
    {/await}
  {/if}
  <div class="menus">
    <Options look="menu">
      {#if room.seat !== null}<NotifySwitch />{/if}
    </Options>
    <Popup label="Invite spectators" look="menu" icon={faEye}>
      <p>Anybody with this link can watch live.</p>
      <ShareLink label="Link for watching" to={{ room: room.id, watch: true }} {info} />
    </Popup>
    {#if room.seat !== null}
      <Popup label="Continue on another device" look="menu" icon={faMobileScreen}>
        <p>Keep this link to yourself: whoever opens it plays as you.</p>
        <ShareLink label="Private link" to={{ room: room.id, key: room.ticket?.key }} {info} />
        <a class="button quiet" href="transfer">Take all your games and records instead</a>
      </Popup>
    {/if}
    {@render children?.()}
    {#if room.seat !== null}<EraseRoom {room} {view} seat={room.seat} />{/if}
  </div>
</section>
