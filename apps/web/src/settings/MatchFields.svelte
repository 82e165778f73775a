<script lang="ts">
  import { MAX_ROUNDS } from '@throwdown/protocol';
  import { RULES_NAMES, type Format, type RulesName } from '@throwdown/rules';
  import { rulesTitle } from '../table/words.ts';

  let { rules = $bindable(), format = $bindable() }: { rules: RulesName; format: Format } = $props();

  let { kind } = $state(format);
  let length = $state<number | null>(
    format.kind === 'first-to' ? format.wins : format.kind === 'rounds' ? format.rounds : 3,
  );

  // An emptied field leaves the format as it was, and the form refuses to be sent.
  function update(): void {
    if (kind === 'open') format = { kind };
    else if (length !== null) format = kind === 'rounds' ? { kind, rounds: length } : { kind, wins: length };
  }
</script>

<label>
  Rule set
  <select bind:value={rules}>
    {#each RULES_NAMES as name (name)}<option value={name}>{rulesTitle({ rules: name })}</option>{/each}
  </select>
</label>
<div oninput={update} onchange={update}>
  <label>
    Format
    <select bind:value={kind}>
      <option value="first-to">First to…</option>
      <option value="rounds">A set number of rounds</option>
      <option value="open">Until somebody quits</option>
    </select>
  </label>
  {#if kind !== 'open'}
    <label class="length">
      {kind === 'rounds' ? 'Rounds' : 'Wins'}
      <input type="number" inputmode="numeric" min="1" max={MAX_ROUNDS} required bind:value={length} />
    </label>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.6rem;
  }

  label {
    flex: 1;
  }

  .length {
    flex: 0 0 5.5rem;
  }
</style>
