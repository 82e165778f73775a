<script lang="ts">
  import { captionProblem, MAX_CAPTION_CHARACTERS } from '@throwdown/protocol';
  import Problem from '../parts/Problem.svelte';

  let { stake = $bindable() }: { stake: string | undefined } = $props();

  const problem = $derived(
    captionProblem(stake ?? '') && `A stake can have at most ${MAX_CAPTION_CHARACTERS} characters.`,
  );
</script>

<label>
  Stake (optional)
  <input
    autocomplete="off"
    dir="auto"
    placeholder="Loser pays"
    aria-invalid={problem !== null}
    bind:value={stake}
    {@attach (field: HTMLInputElement) => field.setCustomValidity(problem ?? '')}
  />
</label>
<Problem text={problem} />
