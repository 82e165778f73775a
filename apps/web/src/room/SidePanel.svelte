<script lang="ts">
  import { REACTIONS, type Reaction, type ServerInfo } from '@throwdown/protocol';
  import { preferences, toggle, type Preference } from '../browser/preferences.svelte.ts';
  import Popup from '../parts/Popup.svelte';
  import Problem from '../parts/Problem.svelte';
  import Switch from '../parts/Switch.svelte';
  import OtherLinks from './OtherLinks.svelte';
  import { REACTION_WORDS } from './reactions.svelte.ts';
  import type { Room } from './room.svelte.ts';

  const { room, info }: { room: Room; info: ServerInfo } = $props();

  const OPTIONS: [Preference, string][] = [
    ['conceal', 'Hide my move, for a shared screen'],
    ['reactions', 'Show reactions'],
    ['keys', 'Play with the letter keys'],
  ];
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
  <Popup label="Options">
    <div>
      {#each OPTIONS as [preference, label] (preference)}
        <Switch {label} checked={preferences[preference]} onchange={() => toggle(preference)} />
      {/each}
    </div>
  </Popup>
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
