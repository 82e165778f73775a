import { DEFAULT_SETTINGS } from '@throwdown/protocol';
import { RULES_NAMES, type RulesName } from '@throwdown/rules';
import { usualSettings, type UsualSettings } from './usual-settings.ts';

/** The rule set that the home page passed on in the address. */
export function askedRules(): RulesName {
  const asked = new URLSearchParams(location.search).get('rules');
  return RULES_NAMES.find((name) => name === asked) ?? DEFAULT_SETTINGS.rules;
}

/** The home page's settings. A table is too long for the address, which only says to use the stored one. */
export function askedSettings(): UsualSettings {
  const isHouse = new URLSearchParams(location.search).get('rules') === 'house';
  return isHouse ? usualSettings() : { ...usualSettings(), rules: askedRules(), house: undefined };
}
