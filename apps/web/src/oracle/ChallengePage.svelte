<script lang="ts">
  import { CHALLENGE_ROUNDS } from '@throwdown/bots/challenge';
  import { percent } from '../language/formats.ts';
  import { t } from '../language/t.ts';
  import Page from '../parts/Page.svelte';
  import Face from './Face.svelte';
  import ChallengeRecord from './ChallengeRecord.svelte';
  import StartChallenge from './StartChallenge.svelte';
</script>

<Page title={t('home.theChallenge')}>
  <div class="challenge stack">
    <div class="poster centred">
      <div class="face"><Face mood="keen" /></div>
      <h1 tabindex="-1" data-landing>{t('home.challengeNote')}</h1>
      <p><i>{t('oracle.motto')}</i></p>
    </div>
    <p class="centred">
      {t('oracle.challengeIntro', { rounds: CHALLENGE_ROUNDS })}
    </p>
    <ChallengeRecord />
    <StartChallenge label={t('oracle.takeTheChallenge')} isPrimary />
    <p class="soft centred">
      {t('oracle.figureIntro', { percent: percent(1 / 3), rounds: CHALLENGE_ROUNDS })}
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
