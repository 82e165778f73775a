import { DEFAULT_SETTINGS, type Settings } from '@throwdown/protocol';
import { settings } from '@throwdown/protocol/schemas';
import { recall, remember } from '../browser/storage.ts';

/** Whether to list a match is not among them: that is chosen afresh for each one. */
export type UsualSettings = Pick<Settings, 'rules' | 'format' | 'moveSeconds'>;

/** What the home page last started a game with, or the defaults if what is stored is invalid. */
export function usualSettings(): UsualSettings {
  const kept = settings['~standard'].validate(recall('settings'));
  return kept instanceof Promise || kept.issues ? DEFAULT_SETTINGS : kept.value;
}

export function keepSettings(chosen: UsualSettings): void {
  remember('settings', chosen);
}
