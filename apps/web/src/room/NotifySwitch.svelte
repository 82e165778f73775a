<script lang="ts">
  import Problem from '../parts/Problem.svelte';
  import Switch from '../parts/Switch.svelte';
  import { notifications } from './notifications.svelte.ts';
</script>

{#if notifications.isOffered}
  <Switch
    label="Notify me when it is my move"
    checked={notifications.isOn}
    onchange={() => notifications.toggle()}
  />
  <Problem text={notifications.problem} />
{/if}
