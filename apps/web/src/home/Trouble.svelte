<script lang="ts">
  import { t } from '../language/t.ts';

  const { text, isTrying, onretry }: { text: string; isTrying: boolean; onretry: () => void } = $props();
</script>

<div class="row">
  <p class="problem" role="alert">{text}</p>
  <button aria-disabled={isTrying} onclick={onretry}>
    {isTrying ? t('home.trying') : t('home.tryAgain')}
  </button>
</div>

<style>
  p {
    flex: 1 1 10rem;
    font-size: 0.875rem;
  }
</style>
