<script lang="ts">
  import { faBolt } from '@fortawesome/free-solid-svg-icons/faBolt';
  import { faEye } from '@fortawesome/free-solid-svg-icons/faEye';
  import { faMobileScreen } from '@fortawesome/free-solid-svg-icons/faMobileScreen';
  import { faRobot } from '@fortawesome/free-solid-svg-icons/faRobot';
  import { faUserGroup } from '@fortawesome/free-solid-svg-icons/faUserGroup';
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
  import Drawer from './Drawer.svelte';
  import Way from './Way.svelte';

  let { lobby, rules = $bindable() }: { lobby: boolean; rules: RulesName } = $props();

  let { format, moveSeconds } = $state(usualSettings());
  let listed = $state(false);
  let problem = $state<string | null>(null);
  let busy = false;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const way = (event.submitter?.getAttribute('value') ?? 'human') as Opponent | 'quick' | 'local';
    if (busy || ownName.problem) return;
    const name = ownName.use();
    keepSettings({ rules, format: { ...format }, moveSeconds });
    if (way === 'quick' || way === 'local') {
      location.assign(rules === DEFAULT_SETTINGS.rules ? way : `${way}?rules=${rules}`);
      return;
    }
    busy = true;
    const clock = way === 'human' ? moveSeconds : null;
    const made = await hostRoom({ name, rules, format, moveSeconds: clock, opponent: way, listed });
    busy = made.ok;
    if (made.ok) location.assign(made.link);
    else problem = made.message;
  }
</script>

<form class="stack" {onsubmit}>
  <NameField />
  <button class="primary" value="human"><Icon of={faUserGroup} />Play a friend</button>
  <Problem text={problem} />
  <div>
    <Way value="random" icon={faRobot} title="Play Robot">A bot that picks at random</Way>
    <Way value="adaptive" icon={faEye} title="Play Oracle">A bot that learns your habits</Way>
    {#if lobby}<Way value="quick" icon={faBolt} title="Quick match">Meet a stranger, on the clock</Way>{/if}
    <Way value="local" icon={faMobileScreen} title="One device">Two people pass it around</Way>
  </div>
  <Drawer title="Settings" summary={describeSettings({ rules, format, moveSeconds, opponent: 'human' })}>
    <MatchFields bind:rules bind:format />
    <ClockField bind:moveSeconds />
    {#if lobby}
      <Switch
        label="List the match, for anybody to watch"
        checked={listed}
        onchange={() => (listed = !listed)}
      />
    {/if}
  </Drawer>
</form>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 0.6rem;
  }
</style>
