import { recall, remember } from './storage.ts';

const DEFAULTS = { sound: true, conceal: false, reactions: true, keys: true };

export type Preference = keyof typeof DEFAULTS;

export const preferences = $state({ ...DEFAULTS, ...(recall('preferences') as object) });

// A move that is hidden in one tab must not show in another.
addEventListener('storage', () => Object.assign(preferences, recall('preferences')));

export function toggle(preference: Preference): void {
  preferences[preference] = !preferences[preference];
  remember('preferences', { ...preferences });
}
