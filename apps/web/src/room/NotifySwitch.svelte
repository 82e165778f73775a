<script lang="ts">
  import { t } from '../language/t.ts';
  import Problem from '../parts/Problem.svelte';
  import Switch from '../parts/Switch.svelte';
  import { notifications } from './notifications.svelte.ts';
</script>

{#if notifications.isOffered}
  <Switch label={t('room.notifyMe')} checked={notifications.isOn} onchange={() => notifications.toggle()} />
  <Problem text={notifications.problem} />
{/if}
