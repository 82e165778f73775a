<script lang="ts">
  import Lazy from '../parts/Lazy.svelte';
  import Popup from '../parts/Popup.svelte';
  import { t } from './t.ts';
</script>

<Popup label={t('language.current', { name: t('language.name') })} title={t('language.choose')}>
  <Lazy load={() => import('./LanguageSwitch.svelte')} props={{}} />
</Popup>
