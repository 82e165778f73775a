import type { NewParty, PartySummary } from '@throwdown/protocol';

/** All that a host chooses. */
export type Plan = Required<
  Pick<
    NewParty,
    'style' | 'picks' | 'title' | 'rules' | 'wins' | 'moveSeconds' | 'breakSeconds' | 'madeUpNames'
  >
> &
  Pick<NewParty, 'house' | 'language'>;

export function planOf({ style, picks, title, settings }: PartySummary): Plan {
  return { style, picks, title, ...settings };
}
