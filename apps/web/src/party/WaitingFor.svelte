<!-- @component What a party under way is waiting for, in a few words. -->
<script lang="ts">
  import type { PartySummary } from '@throwdown/protocol';
  import { t } from '../language/t.ts';
  import type { FollowedParty } from './followed-party.svelte.ts';
  import { describeBreak, describeProgress } from './words.ts';

  const { party, summary }: { party: FollowedParty; summary: PartySummary } = $props();

  const left = $derived(party.timeLeft('nextInMs'));
</script>

{#if summary.phase === 'paused'}
  {summary.isOpen ? t('party.keepPlayingThenPause') : t('party.pausedUntilHostCarries')}
{:else if summary.isOpen}
  {#if summary.step !== summary.stages}{describeProgress(summary)}{/if}
{:else if left}
  {describeBreak(summary, left.digits)}
{/if}
