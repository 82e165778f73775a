<!-- @component Says that a round failed its check, and shows the evidence. -->
<script lang="ts">
  import type { Check } from '@throwdown/client/witness';
  import { number } from '../language/formats.ts';
  import { moveTitle } from '../language/rules.ts';
  import { t } from '../language/t.ts';
  import Notice from '../parts/Notice.svelte';
  import Popup from '../parts/Popup.svelte';
  import Explanation from './Explanation.svelte';

  /** `match` is the one on the screen. */
  const { broken, match }: { broken: Check; match: number } = $props();

  const round = $derived(number(broken.round));
</script>

<Notice look="loud">
  {#if broken.fault === 'verdict'}
    <p>{t('proof.verdictWarning', { round })}</p>
  {:else if broken.fault === 'score'}
    <p>
      {t('proof.scoreWarning', { round })}
    </p>
  {:else}
    <p>{t('proof.sealWarning', { round })}</p>
  {/if}
  {#if broken.match !== match}<p>{t('proof.inMatch', { match: broken.match })}</p>{/if}
  {#if broken.fault === 'verdict' || broken.fault === 'score'}
    {const { moves, winner } = $derived(broken.told)}
    <Popup label={t('proof.seeTheEvidence')} title={t('proof.theJudgingIsWrong')}>
      <p>{t('proof.thisWhatServerSaid', { round })}</p>
      {#each [t('proof.thePlayersMove'), t('proof.theBotsMove')] as label, seat (label)}
        {const move = $derived(moves[seat])}
        <dl>
          <dt class="soft">{label}</dt>
          <dd><bdi>{move ? moveTitle(move) : t('proof.none')}</bdi></dd>
        </dl>
      {/each}
      <dl>
        <dt class="soft">{t('proof.theVerdict')}</dt>
        <dd>
          {winner === null
            ? t('table.aTie')
            : winner === 0
              ? t('proof.thePlayerWins')
              : t('proof.theBotWins')}
        </dd>
      </dl>
      <p class="problem">
        {broken.fault === 'verdict' ? t('proof.verdictDiffers') : t('proof.scoreDiffers')}
      </p>
    </Popup>
  {:else}
    <Popup label={t('proof.seeTheEvidence')} title={t('proof.theSealIsBroken')}>
      <Explanation seal={broken.seal} check={broken} />
    </Popup>
  {/if}
</Notice>
