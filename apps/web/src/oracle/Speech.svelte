<!-- @component Oracle's face, and a bubble with what it says. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/t.ts';
  import Face from './Face.svelte';
  import type { Mood } from './voice.ts';

  const { mood, children }: { mood: Mood; children: Snippet } = $props();
</script>

<section class={{ beaten: mood === 'beaten' }} aria-label={t('oracle.whatOracleSays')}>
  <div class="face"><Face {mood} /></div>
  <div class="bubble">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.6rem;
    align-items: center;
    justify-content: center;
  }

  .face {
    flex: none;
    width: clamp(56px, 17vmin, 5rem);
  }

  /* Tall enough for all that it says in a round, so that the buttons below stay where they are. */
  .bubble {
    display: grid;
    flex: 1 1 11rem;
    align-content: center;
    min-height: 5.5em;
    padding: 0.3rem min(0.7rem, 3vw);
    border: var(--border);
    border-radius: 1rem;
    border-end-start-radius: 0.2rem;
    font-size: clamp(1rem, 2.5vmin, 1.25rem);
    line-height: 1.25;
    background: var(--card);
  }

  /* On a phone held sideways, the move buttons need the room. */
  @media (max-height: 32rem) and (orientation: landscape) {
    .face {
      width: 44px;
    }

    .bubble {
      padding-block: 0.1rem;
      min-height: 4.2em;
      font-size: 0.8rem;
    }
  }

  .beaten .face {
    rotate: -14deg;
    animation: topple 0.9s;
  }

  .beaten .bubble {
    border-color: var(--ink);
    color: var(--ink);
    background: repeating-conic-gradient(at 50% 130%, #ffe486 0 6deg, var(--gold) 0 12deg);
    box-shadow: 0.2rem 0.2rem var(--shadow);
    --soft: var(--ink);
  }

  @keyframes topple {
    from {
      rotate: 0deg;
    }
    30% {
      rotate: 16deg;
    }
    60% {
      rotate: -24deg;
    }
  }
</style>
