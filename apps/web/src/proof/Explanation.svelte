<script lang="ts">
  import type { Check } from '@throwdown/client/witness';
  import { t } from '../language/t.ts';

  const { seal, check }: { seal: string | null; check?: Check } = $props();
</script>

{#snippet code(text: string)}<code dir="ltr" translate="no">{text}</code>{/snippet}

<p>
  {t('proof.howSealsWork')}
</p>
<dl>
  <dt>{check ? t('proof.sealYouWereShown', { round: check.round }) : t('proof.theSeal')}</dt>
  <dd>
    {#if seal}{@render code(seal)}{:else}{t('proof.noneWasShown')}{/if}
  </dd>
  {#if check}
    <dt>{t('proof.whatBotThenRevealed')}</dt>
    <dd>
      {#if check.opened}{@render code(check.opened.text)}{:else}{t('proof.notEnoughToCheck')}{/if}
    </dd>
    {#if check.opened}
      <dt>{t('proof.fingerprint')}</dt>
      <dd>{@render code(check.opened.hash)}</dd>
    {/if}
  {/if}
</dl>
{#if !check}
  <p>{t('proof.checkedAfterReveal')}</p>
{:else if check.holds}
  <p><b>{t('proof.sealHolds')}</b></p>
{:else}
  <p class="problem">{t('proof.sealFails')}</p>
{/if}

<style>
  dt {
    margin-block-start: 0.5rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  dd {
    padding: 0.4rem 0.6rem;
    border-radius: 0.5rem;
    font-size: 0.8rem;
    background: var(--paper);
    overflow-wrap: anywhere;
  }

  code {
    font-family: ui-monospace, monospace;
  }
</style>
