<script lang="ts">
  import { ownName } from '../browser/name.svelte.ts';
  import { t } from '../language/t.ts';
  import Problem from './Problem.svelte';
</script>

<label>
  {t('parts.yourName')}
  <input
    name="name"
    autocomplete="nickname"
    enterkeyhint="go"
    dir="auto"
    placeholder={ownName.suggested}
    aria-invalid={ownName.problem !== null}
    bind:value={ownName.typed}
  />
</label>
<Problem text={ownName.problem} />
