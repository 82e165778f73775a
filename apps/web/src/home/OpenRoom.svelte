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

<form class="card stack" {onsubmit}>
  <h2>{t('home.beenInvited')}</h2>
  <div class="row">
    <label>
      {t('home.roomCodeOrLink')}
      <input
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        enterkeyhint="go"
        dir="ltr"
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
    align-items: end;
  }

  label {
    flex: 100 1 9rem;
  }

  button {
    flex: 1 1 auto;
  }
</style>
