<script lang="ts">
  import {
    faBolt,
    faEye,
    faMobileScreen,
    faRobot,
    faUserGroup,
    type IconDefinition,
  } from '@fortawesome/free-solid-svg-icons';
  import { DEFAULT_SETTINGS, type Opponent } from '@throwdown/protocol';
  import type { RulesName } from '@throwdown/rules';
  import { ownName } from '../browser/name.svelte.ts';
  import { hostRoom } from '../browser/new-room.ts';
  import Icon from '../parts/Icon.svelte';
  import NameField from '../parts/NameField.svelte';
  import Problem from '../parts/Problem.svelte';
  import Switch from '../parts/Switch.svelte';
  import ClockField from '../settings/ClockField.svelte';
  import MatchFields from '../settings/MatchFields.svelte';
  import { keepSettings, usualSettings } from '../settings/usual-settings.ts';
  import { describeSettings } from '../table/words.ts';

  type Mode = Opponent | 'quick' | 'local';

  let { lobby, rules = $bindable() }: { lobby: boolean; rules: RulesName } = $props();

  let { format, moveSeconds } = $state(usualSettings());
  let showsSettings = $state(false);
  let listed = $state(false);
  let problem = $state<string | null>(null);
  let busy = false;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const mode = (event.submitter?.getAttribute('value') ?? 'human') as Mode;
    if (busy || ownName.problem) return;
    const name = ownName.use();
    keepSettings({ rules, format: { ...format }, moveSeconds });
    if (mode === 'quick' || mode === 'local') {
      location.assign(rules === DEFAULT_SETTINGS.rules ? mode : `${mode}?rules=${rules}`);
      return;
    }
    busy = true;
    const clock = mode === 'human' ? moveSeconds : null;
    const made = await hostRoom({ name, rules, format, moveSeconds: clock, opponent: mode, listed });
    busy = made.ok;
    if (made.ok) location.assign(made.link);
    else problem = made.message;
  }
</script>

{#snippet modeButton(mode: Mode, icon: IconDefinition, title: string, description: string)}
  <button value={mode}>
    <span class="display"><Icon of={icon} /> {title}</span>
    <span class="soft">{description}</span>
  </button>
{/snippet}

<form class="stack" {onsubmit}>
  <NameField />
  <button class="primary" value="human"><Icon of={faUserGroup} />Play a friend</button>
  <Problem text={problem} />
  <div class="modes">
    {@render modeButton('random', faRobot, 'Play Robot', 'A bot that picks at random')}
    {@render modeButton('adaptive', faEye, 'Play Oracle', 'A bot that learns your habits')}
    {#if lobby}{@render modeButton('quick', faBolt, 'Quick match', 'Meet a stranger, on the clock')}{/if}
    {@render modeButton('local', faMobileScreen, 'One device', 'Two people pass it around')}
  </div>
  <!-- Opened when a field is invalid, since the browser cannot show its message on a hidden field. -->
  <details bind:open={showsSettings} oninvalidcapture={() => (showsSettings = true)}>
    <summary>
      <b>Settings</b>
      <span class="soft">{describeSettings({ rules, format, moveSeconds, opponent: 'human' })}</span>
    </summary>
    <div class="stack">
      <MatchFields bind:rules bind:format />
      <ClockField bind:moveSeconds />
      {#if lobby}
        <Switch
          label="List the match, for anybody to watch"
          checked={listed}
          onchange={() => (listed = !listed)}
        />
      {/if}
    </div>
  </details>
</form>

<style>
  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 0.6rem;
  }

  .modes button {
    flex: 1 1 40%;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.6rem 0.2rem;
  }

  .modes .display {
    font-size: 1.05rem;
    white-space: nowrap;
  }

  .modes .soft {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.25;
    text-wrap: balance;
  }

  summary {
    min-height: 44px;
    padding: 0.7rem 0.2rem;
    cursor: pointer;
  }
</style>
