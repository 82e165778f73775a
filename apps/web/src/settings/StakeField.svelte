<script lang="ts">
  import { captionProblem, MAX_CAPTION_CHARACTERS } from '@throwdown/protocol';
  import { t } from '../language/t.ts';
  import Problem from '../parts/Problem.svelte';

  let { stake = $bindable() }: { stake: string | undefined } = $props();

  const problem = $derived(
    captionProblem(stake ?? '') && t('settings.stakeTooLong', { most: MAX_CAPTION_CHARACTERS }),
  );
</script>

<label>
  {t('settings.stakeOptional')}
  <input
    autocomplete="off"
    dir="auto"
    placeholder={t('settings.loserPays')}
    aria-invalid={problem !== null}
    bind:value={stake}
    {@attach (field: HTMLInputElement) => field.setCustomValidity(problem ?? '')}
  />
</label>
<Problem text={problem} />
