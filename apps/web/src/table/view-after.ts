import type { Result, Round, Transcript, View } from '@throwdown/protocol';
import { addRound, emptyTally, type Pair, type Tally } from '@throwdown/rules';

/** The view of a match that no server is showing: one on this device, or a replay. */
export function viewAfter(
  rounds: readonly Round[],
  { settings, players }: Pick<Transcript, 'settings' | 'players'>,
  resultAt: (tally: Tally) => Result | null,
  locked: Pair<boolean> = [false, false],
): View {
  const tally = rounds.reduce((sum, { winner }) => addRound(sum, winner), emptyTally());
  const result = resultAt(tally);
  return {
    id: '',
    version: 0,
    match: 1,
    settings,
    players,
    ...tally,
    last: rounds.at(-1) ?? null,
    phase: result
      ? { kind: 'over', ...result, rematch: [false, false] }
      : {
          kind: 'playing',
          round: rounds.length + 1,
          locked,
          msLeft: null,
          claimInMs: null,
          commitment: null,
        },
  };
}
