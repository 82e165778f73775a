<script lang="ts">
  import { t } from '../language/t.ts';
  import Problem from '../parts/Problem.svelte';
  import { findInvite } from './find-invite.ts';

  let text = $state('');
  let problem = $state<string | null>(null);
  let isAsking = $state(false);
  let field = $state<HTMLInputElement>();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isAsking) return;
    const asked = text;
    problem = null;
    isAsking = true;
    const found = await findInvite(asked);
    isAsking = false;
    if (asked !== text) return;
    if ('address' in found) return location.assign(found.address);
    problem = found.problem;
    field?.focus();
  }
</script>

<form class="stack" {onsubmit}>
  <div class="row">
    <label>
      {t('home.beenInvited')}
      <span class="spoken">{t('home.roomCodeOrLink')}</span>
      <input
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        enterkeyhint="go"
        dir="ltr"
        placeholder={t('home.pinCodeOrLink')}
        aria-invalid={problem !== null}
        bind:this={field}
        bind:value={text}
        oninput={() => (problem = null)}
      />
    </label>
    <button aria-disabled={isAsking}>{isAsking ? t('home.opening') : t('home.open')}</button>
  </div>
  <Problem text={problem} />
</form>

<style>
  div {
    gap: 0.4rem;
  }

  label {
    display: flex;
    flex: 100 1 12rem;
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    align-items: center;
  }

  input {
    flex: 1 1 5rem;
    width: 0;
    padding-inline: 0.5rem;
    text-overflow: ellipsis;
  }

  button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }
</style>
