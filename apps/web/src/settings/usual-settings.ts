import { DEFAULT_SETTINGS, type Settings } from '@throwdown/protocol';
import { settings } from '@throwdown/protocol/schemas';
import { recall, remember } from '../browser/storage.ts';

/** The stake and whether to list a match are not among them: those are chosen afresh for each one. */
export type UsualSettings = Pick<Settings, 'rules' | 'house' | 'format' | 'moveSeconds'>;

/** What the home page last started a game with, or the defaults if what is stored is invalid. */
export function usualSettings(): UsualSettings {
  const kept = settings['~standard'].validate(recall('settings'));
  const isValid =
    !(kept instanceof Promise) &&
    !kept.issues &&
    (kept.value.rules === 'house') === Boolean(kept.value.house);
  const { rules, house, format, moveSeconds } = isValid ? kept.value : DEFAULT_SETTINGS;
  return { rules, ...(house && { house }), format, moveSeconds };
}

export function keepSettings(chosen: UsualSettings): void {
  remember('settings', chosen);
}
