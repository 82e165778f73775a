<!-- @component What the server and the browser keep, for how long, and how to have it removed. -->
<script lang="ts">
  import { fetchServerInfo } from '@throwdown/client';
  import { printable } from '@throwdown/protocol';
  import { server } from '../browser/server.ts';
  import { number } from '../language/formats.ts';
  import { named } from '../language/names.ts';
  import { describeRefusal } from '../language/refusals.ts';
  import { t } from '../language/t.ts';
  import Problem from '../parts/Problem.svelte';

  const asking = fetchServerInfo(server);

  function describeDays(days: number): string {
    const [unit, count] = days >= 1 ? ['day', days] : ['hour', days * 24];
    const style = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 4 } as const;
    return number(count, style);
  }
</script>

<p>
  {t('kept.onServer')}
</p>
{#await asking}
  <p class="soft">{t('kept.askingServerHowLong')}</p>
{:then answer}
  {#if !answer.ok}
    <Problem text={describeRefusal(answer)} />
  {:else}
    {const { retention, contact } = $derived(answer.info)}
    {#if retention}
      <p>
        <b>{t('kept.retention', { days: describeDays(retention.days) })}</b>
        {t('kept.unplayedRetention', { unplayedDays: describeDays(retention.unplayedDays) })}
      </p>
    {/if}
    {#if contact}<p>{t('kept.contact', { contact: named(printable(contact)) })}</p>{/if}
  {/if}
{/await}
<p>
  {t('kept.howToErase')}
</p>
<p>{t('kept.inBrowser')}</p>
<p>{t('kept.ifYouChooseLanguage')}</p>
