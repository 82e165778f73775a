import { MAX_NAME_CHARACTERS, nameProblem, type Refusal } from '@throwdown/protocol';
import { locale, t } from './t.ts';

/** Why the server said no. Where no `detail` names the cause, its own sentence may, and English readers get that. */
export function describeRefusal({ code, detail = '', message }: Refusal): string {
  const cause = t('refusal.byDetail', { detail: detail.replaceAll('-', '_') });
  if (cause) return cause;
  // A failing server's sentence is for developers.
  const isReadable = locale.startsWith('en') && code !== 'unavailable';
  return isReadable ? message : t('refusal.byCode', { code: code.replaceAll('-', '_') });
}

/** What is wrong with a name that is not blank, or null. */
export function describeNameProblem(name: string): string | null {
  return nameProblem(name) && t('refusal.longName', { most: MAX_NAME_CHARACTERS });
}
