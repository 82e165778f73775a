<script lang="ts">
  import { REACTIONS, type Reaction, type ServerInfo } from '@throwdown/protocol';
  import { preferences } from '../browser/preferences.svelte.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Popup from '../parts/Popup.svelte';
  import Problem from '../parts/Problem.svelte';
  import OtherLinks from './OtherLinks.svelte';
  import { REACTION_WORDS } from './reactions.svelte.ts';
  import type { Room } from './room.svelte.ts';

  const { room, info }: { room: Room; info: ServerInfo } = $props();

  let problem = $state<string | null>(null);

  async function react(reaction: Reaction): Promise<void> {
    const answer = await room.client.react(reaction);
    problem = answer.ok ? null : answer.message;
  }
</script>

{#if preferences.reactions}
  <div class="reactions row fill" role="group" aria-label="Reactions">
    {#each REACTIONS as reaction (reaction)}
      <button class="quiet" onclick={() => react(reaction)}>{REACTION_WORDS[reaction]}</button>
    {/each}
  </div>
  <Problem text={problem} />
{/if}
<div class="more row centred">
  <Popup label="Options"><Lazy load={() => import('./Options.svelte')} props={{}} /></Popup>
  <OtherLinks {room} {info} />
</div>

<style>
  .row {
    gap: 0.25rem;
  }

  .reactions {
    flex-wrap: nowrap;
  }

  .reactions button {
    padding: 0 0.2rem;
    line-height: 1.1;
    text-decoration: none;
    border: 0.14rem solid var(--rule);
    border-radius: 1rem 1rem 1rem 0.2rem;
    font-size: 0.8rem;
  }

  .more {
    row-gap: 0;
  }
</style>
