// An entry of its own, `@throwdown/rules/presets`, so that a guest with an invite does not download these.
import type { HouseRules } from './house.ts';

export const PRESET_NAMES = ['well', 'seven'] as const;

export type PresetName = (typeof PRESET_NAMES)[number];

/**
 * House rules that come ready made, and travel like anybody's own. A table's moves are in the order in which it first
 * names them, so these are written for each move to come just before one that it beats.
 */
export const PRESETS: Readonly<Record<PresetName, HouseRules>> = {
  well: {
    name: 'Well',
    rules: [
      ['rock', 'blunts', 'scissors'],
      ['scissors', 'cuts', 'paper'],
      ['paper', 'wraps', 'rock'],
      ['paper', 'seals', 'well'],
      ['well', 'swallows', 'rock'],
      ['well', 'sinks', 'scissors'],
    ],
  },
  // The seven moves and their circle are David Lovelace's idea (RPS-7). The verbs are ours.
  seven: {
    name: 'Seven',
    rules: [
      ['rock', 'smothers', 'fire'],
      ['rock', 'blunts', 'scissors'],
      ['rock', 'flattens', 'sponge'],
      ['fire', 'warps', 'scissors'],
      ['fire', 'shrivels', 'sponge'],
      ['fire', 'chars', 'paper'],
      ['scissors', 'snips', 'sponge'],
      ['scissors', 'shreds', 'paper'],
      ['scissors', 'slices', 'air'],
      ['sponge', 'smudges', 'paper'],
      ['sponge', 'traps', 'air'],
      ['sponge', 'mops up', 'water'],
      ['paper', 'glides on', 'air'],
      ['paper', 'sails over', 'water'],
      ['paper', 'wraps', 'rock'],
      ['air', 'dries up', 'water'],
      ['air', 'weathers', 'rock'],
      ['air', 'snuffs', 'fire'],
      ['water', 'wears down', 'rock'],
      ['water', 'douses', 'fire'],
      ['water', 'corrodes', 'scissors'],
    ],
  },
};
