import type { Rule, RulesChoice } from '@throwdown/rules';
import { isTranslated, ownVerb } from '../language/rules.ts';
import { t } from '../language/t.ts';

export function verbOf([, verb]: Rule, choice: RulesChoice): string {
  return (isTranslated(choice) && t('rules.verb', { verb: verb.replaceAll(' ', '_') })) || ownVerb(verb);
}
