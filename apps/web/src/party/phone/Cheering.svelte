<script lang="ts">
  import type { Named, Reaction } from '@throwdown/protocol';
  import type { Seat } from '@throwdown/rules';
  import { named } from '../../language/names.ts';
  import { t } from '../../language/t.ts';
  import { REACTION_WORDS } from '../../room/reactions.svelte.ts';
  import type { FollowedBout } from '../followed-bout.svelte.ts';

  const { bout, player }: { bout: FollowedBout; player: Named & { seat: Seat } } = $props();

  // A refusal only means that the crowd is loud enough already.
  const cheer = (reaction: Reaction): void => void bout.client.react(reaction, { for: player.seat });
</script>

<button class="primary" onclick={() => cheer('clap')}>
  <span>{t('party.cheerForName', { name: named(player.label) })}</span>
</button>
<div class="row fill">
  {#each ['wow', 'laugh', 'think'] as const as reaction (reaction)}
    <button onclick={() => cheer(reaction)}>{REACTION_WORDS[reaction]}</button>
  {/each}
</div>
