<!-- @component A summary of the next game's settings, which opens to their fields. -->
<script lang="ts">
  import { DEFAULT_SETTINGS, printable, QUICK_MATCH_MOVE_SECONDS } from '@throwdown/protocol';
  import { describeFormat } from '@throwdown/rules';
  import Switch from '../parts/Switch.svelte';
  import ClockField from '../settings/ClockField.svelte';
  import { describeDuration } from '../settings/duration.ts';
  import MatchFields from '../settings/MatchFields.svelte';
  import StakeField from '../settings/StakeField.svelte';
  import { describeSeconds, rulesTitle } from '../table/words.ts';
  import type { NewGameForm } from './new-game.svelte.ts';

  const { lobby, form }: { lobby: boolean; form: NewGameForm } = $props();

  const { format, moveSeconds } = $derived(form.settings);
  const stake = $derived(printable(form.stake ?? ''));
  let isFormatValid = $state(true);
</script>

<!-- Opened when a field is invalid, since the browser cannot show its message on a hidden field. -->
<details
  oninvalidcapture={({ currentTarget }) => {
    currentTarget.open = true;
  }}
>
  <summary>
    <b>Settings</b>
    <span class="soft">
      {[
        rulesTitle(form.settings),
        isFormatValid ? describeFormat(format) : 'no length yet',
        moveSeconds !== null && `${describeSeconds(moveSeconds)} clock with a friend`,
        form.listed && 'listed for anybody to watch',
      ]
        .filter(Boolean)
        .join(' · ')}
      {#if stake}· stake: <bdi>{stake}</bdi>{/if}
    </span>
  </summary>
  <div class="stack">
    <MatchFields
      bind:rules={form.settings.rules}
      bind:house={form.settings.house}
      bind:format={form.settings.format}
      bind:isValid={isFormatValid}
    />
    <ClockField bind:moveSeconds={form.settings.moveSeconds} />
    {#if lobby}
      <Switch
        label="List the match, for anybody to watch"
        checked={form.listed}
        onchange={() => (form.listed = !form.listed)}
      />
    {/if}
    <StakeField bind:stake={form.stake} />
    <p class="soft">
      The clock and the stake are for a friend only.
      {#if lobby}
        A quick match is always {describeFormat(DEFAULT_SETTINGS.format)}, with
        {describeDuration(QUICK_MATCH_MOVE_SECONDS)} to answer a move.
        {#if form.settings.house}House rules do not apply there: it is played by the classic ones.{/if}
      {/if}
    </p>
  </div>
</details>

<style>
  summary {
    min-height: 44px;
    padding: 0.7rem 0.2rem;
    cursor: pointer;
  }
</style>
