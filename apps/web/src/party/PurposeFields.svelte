<!-- @component What a party is for: whom it picks, where there is a choice, and its title. -->
<script lang="ts">
  import { captionProblem, MAX_CAPTION_CHARACTERS, type Picks } from '@throwdown/protocol';
  import Problem from '../parts/Problem.svelte';
  import Choice from '../settings/Choice.svelte';

  interface Props {
    canPickLoser: boolean;
    picks: Picks;
    title: string;
  }

  let { canPickLoser, picks = $bindable(), title = $bindable() }: Props = $props();

  const isTooLong = $derived(captionProblem(title) !== null);
</script>

{#if canPickLoser}
  <Choice
    label="Whom it picks"
    options={[
      { value: 'winner', text: 'Pick a winner' },
      { value: 'loser', text: 'Pick a loser' },
    ]}
    chosen={picks}
    onchoose={(chosen: Picks) => (picks = chosen)}
  />
{/if}
<label>
  What is it for? (optional)
  <input
    dir="auto"
    autocomplete="off"
    placeholder={canPickLoser && picks === 'loser' ? 'Who does the dishes?' : 'Who gets the last slice?'}
    aria-invalid={isTooLong}
    bind:value={title}
  />
</label>
<Problem text={isTooLong ? `That can have at most ${MAX_CAPTION_CHARACTERS} characters.` : null} />
