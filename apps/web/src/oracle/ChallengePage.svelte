<svelte:options css="injected" />

<script lang="ts">
  import { CHALLENGE_ROUNDS } from '@throwdown/bots/challenge';
  import Page from '../parts/Page.svelte';
  import Face from './Face.svelte';
  import { number, percent } from './numbers.ts';
  import Standing from './Standing.svelte';
  import StartChallenge from './StartChallenge.svelte';
</script>

<Page title="The challenge">
  <div class="challenge stack">
    <div class="poster centred">
      <div class="face"><Face mood="keen" /></div>
      <h1 tabindex="-1" data-landing>How hard are you to read?</h1>
      <p><i>“Everybody thinks that they are random. It is my favourite thing about them.”</i></p>
    </div>
    <p class="centred">
      Play {number(CHALLENGE_ROUNDS)} rounds of rock, paper, scissors against an Oracle that has never met you.
      It tries to predict every move.
    </p>
    <Standing />
    <StartChallenge label="Take the challenge" isPrimary />
    <p class="soft centred">
      You get one figure: how readable you were. Lower is better, and a die gets about {percent(1 / 3)}. Luck
      is a large part of {number(CHALLENGE_ROUNDS)} rounds.
    </p>
  </div>
</Page>

<style>
  .challenge {
    justify-self: center;
    max-width: 32rem;
  }

  .poster {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    padding: 1.2rem min(1rem, 4vw);
    border: var(--border);
    border-radius: 1.25rem;
    color: var(--glove);
    background: repeating-conic-gradient(at 50% 30%, #3b2a73 0 10deg, #47348a 0 20deg);
  }

  .poster > * {
    max-width: 100%;
  }

  .face {
    width: clamp(96px, 20svh, 11rem);
  }

  h1 {
    color: var(--gold);
    text-wrap: balance;
  }
</style>
