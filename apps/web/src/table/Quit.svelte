<script lang="ts">
  import { t } from '../language/t.ts';
  import Confirm from '../parts/Confirm.svelte';

  const { consequence, onquit }: { consequence: string; onquit: () => void } = $props();
</script>

<Confirm
  label={t('table.quit')}
  question={t('table.quitThisMatch')}
  {consequence}
  no={t('table.keepPlaying')}
  yes={t('table.yesQuit')}
  onconfirm={onquit}
/>
