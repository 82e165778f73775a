<script lang="ts">
  import { t } from '../language/t.ts';
</script>

<p>{t('room.seatKeptByBrowser')}</p>
<p>
  <b>{t('room.openThisLinkWhere')}</b>
  {t('room.whereYouPlayed')}
</p>
<p>
  {t('room.safariClearsSitesStorage')}
</p>
<a class="button" href=".">{t('parts.startANewGame')}</a>
