<!-- @component A match as everybody sees it: names, score, hands and verdict. -->
<script lang="ts">
  import type { View } from '@throwdown/protocol';
  import type { Pair } from '@throwdown/rules';
  import type { Snippet } from 'svelte';
  import Caption from './Caption.svelte';
  import Confetti from './Confetti.svelte';
  import PlayerScore from './PlayerScore.svelte';
  import type { Reveal } from './reveal.svelte.ts';
  import Ring from './Ring.svelte';
  import { sidesOf, type Viewpoint } from './words.ts';

  interface Props {
    view: View;
    viewpoint: Viewpoint;
    step?: Reveal['step'];
    /** Whether the hands have closed again since the last round. */
    closed?: boolean;
    online?: Pair<boolean>;
    /** Floats just below the names, however many lines they take. */
    children?: Snippet;
  }

  const { view, viewpoint, step = 'done', closed = false, online, children }: Props = $props();

  const { phase } = $derived(view);
  const sides = $derived(sidesOf(viewpoint));
  const pumping = $derived(step === 'pumping');
  const round = $derived(pumping || closed ? null : view.last);
  const champion = $derived(phase.kind === 'over' ? phase.winner : null);
</script>

<Ring
  {sides}
  moves={round?.moves ?? ['rock', 'rock']}
  pose={pumping ? 'pumping' : round ? 'open' : 'ready'}
  winner={round ? round.winner : champion}
>
  {#snippet top()}
    <div class="corners">
      {#each sides as seat (seat)}
        <PlayerScore
          name={viewpoint.names[seat]}
          role={seat === viewpoint.you ? 'you' : view.players[seat]?.bot ? 'bot' : ''}
          score={view.score[seat]}
          locked={phase.kind === 'playing' && (pumping || phase.locked[seat])}
          away={online?.[seat] === false && seat !== viewpoint.you}
        />
      {/each}
    </div>
    <div class="float">{@render children?.()}</div>
    {#if step === 'opening'}<p class="shoot display" aria-hidden="true">Shoot!</p>{/if}
    {#if champion !== null && champion === (viewpoint.you ?? champion)}<Confetti />{/if}
  {/snippet}
  <Caption {pumping} {round} {viewpoint} />
</Ring>

<style>
  .corners {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }

  .float {
    position: relative;
    z-index: 1;
    display: grid;
  }

  .shoot {
    position: absolute;
    inset: 20% 0 auto;
    font-size: clamp(1.6rem, 7vmin, 3rem);
    text-align: center;
    animation: pop 0.15s;

    @media (prefers-reduced-motion: reduce) {
      display: none;
    }
  }
</style>
