<script lang="ts">
  import { preferences, toggle, type Preference } from '../browser/preferences.svelte.ts';
  import Switch from '../parts/Switch.svelte';

  const LABELS: [Preference, string][] = [
    ['conceal', 'Hide my move, for a shared screen'],
    ['reactions', 'Show reactions'],
    ['keys', 'Play with the letter keys'],
  ];
</script>

<div>
  {#each LABELS as [preference, label] (preference)}
    <Switch {label} checked={preferences[preference]} onchange={() => toggle(preference)} />
  {/each}
</div>
