<script lang="ts">
  import { t } from '../language/t.ts';
  import Notice from './Notice.svelte';

  const { reason }: { reason: string } = $props();
</script>

<Notice>
  <p>{t('parts.reloadKeepsSeat', { reason })}</p>
  <button onclick={() => location.reload()}>{t('parts.reload')}</button>
</Notice>
