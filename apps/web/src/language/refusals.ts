import { MAX_NAME_CHARACTERS, nameProblem, type Refusal } from '@throwdown/protocol';
import { locale, t } from './t.ts';

/** Why the server said no. Its own sentence is in English, and says more than a code can, so English readers get that. */
export function describeRefusal({ code, detail = '', message }: Refusal): string {
  if (locale.startsWith('en')) return message;
  return (
    t('refusal.byDetail', { detail: detail.replaceAll('-', '_') }) ||
    t('refusal.byCode', { code: code.replaceAll('-', '_') })
  );
}

/** What is wrong with a name that is not blank, or null. */
export function describeNameProblem(name: string): string | null {
  return nameProblem(name) && t('refusal.longName', { most: MAX_NAME_CHARACTERS });
}
