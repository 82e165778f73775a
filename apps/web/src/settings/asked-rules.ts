import { DEFAULT_SETTINGS } from '@throwdown/protocol';
import { RULES_NAMES, type RulesName } from '@throwdown/rules';

/** The rule set that the home page passed on in the address. */
export function askedRules(): RulesName {
  const asked = new URLSearchParams(location.search).get('rules');
  return RULES_NAMES.find((name) => name === asked) ?? DEFAULT_SETTINGS.rules;
}
