<!-- @component The room's terms, and its options and links. -->
<script lang="ts">
  import { faEye, faMobileScreen } from '@fortawesome/free-solid-svg-icons';
  import type { ServerInfo, View } from '@throwdown/protocol';
  import type { Snippet } from 'svelte';
  import { askForLastingStorage } from '../browser/lasting-storage.ts';
  import EraseRoom from '../privacy/EraseRoom.svelte';
  import { t } from '../language/t.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Popup from '../parts/Popup.svelte';

  import { describeSettings, describeStake } from '../table/words.ts';
  import NotifySwitch from './NotifySwitch.svelte';
  import Options from './Options.svelte';
  import type { Room } from './room.svelte.ts';
  import Terms from './Terms.svelte';

  const { room, view, info, children }: { room: Room; view: View; info: ServerInfo; children?: Snippet } =
    $props();

  const shareLink = () => import('../parts/ShareLink.svelte');
  const { settings } = $derived(view);
  const stake = $derived(describeStake(settings));
  const isWithFriend = $derived(room.seat !== null && settings.friendly === true);
  /** Whether the match may well take days. */
  const isSlow = $derived((settings.moveSeconds ?? Infinity) >= 3600);
</script>

<section class="card stack" aria-label={t('room.thisMatch')}>
  <div>
    <h2>{t('room.thisMatch')}</h2>
    <p class="soft">{describeSettings(settings)}</p>
    {#if stake}<p><b>{stake}</b></p>{/if}
  </div>
  <Terms {view} />
  {#if isWithFriend}
    {#await askForLastingStorage() then isLasting}
      {#if !isLasting && isSlow}
        <p class="soft">
          {t('room.saveYourLink')}
        </p>
      {/if}
    {/await}
  {/if}
  <div class="menus">
    <Options look="menu">
      {#if room.seat !== null}<NotifySwitch />{/if}
    </Options>
    <Popup label={t('room.inviteSpectators')} look="menu" icon={faEye}>
      <p>{t('room.anybodyCanWatch')}</p>
      <Lazy
        load={shareLink}
        props={{ label: t('room.linkForWatching'), to: { room: room.id, watch: true }, info }}
      />
    </Popup>
    {#if room.seat !== null}
      <Popup label={t('room.continueOnAnotherDevice')} look="menu" icon={faMobileScreen}>
        <p>{t('room.keepThisLinkYourself')}</p>
        <Lazy
          load={shareLink}
          props={{ label: t('room.privateLink'), to: { room: room.id, key: room.key ?? undefined }, info }}
        />
        <a class="button quiet" href="transfer">{t('room.takeAllYourGames')}</a>
      </Popup>
    {/if}
    {@render children?.()}
    {#if room.seat !== null}<EraseRoom {room} {view} seat={room.seat} />{/if}
  </div>
</section>
