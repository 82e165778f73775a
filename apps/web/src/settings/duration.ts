import { t } from '../language/t.ts';

/**
 * As in "20 seconds" or "24 hours", in the largest unit that is exact. `Intl` knows these words too, but loading them
 * would hold up an invite.
 */
export function describeDuration(seconds: number): string {
  if (seconds % 3600 === 0) return t('settings.hours', { count: seconds / 3600 });
  return seconds % 60 === 0
    ? t('settings.minutes', { count: seconds / 60 })
    : t('settings.seconds', { count: seconds });
}
