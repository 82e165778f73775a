import type { View } from '@throwdown/protocol';
import { otherSeat } from '@throwdown/rules';
import { matchWinner, type Cast } from '../table/words.ts';

/** The room in a few words, for a tab that is in the background. */
export function tabTitle({ phase, players, last, match }: View, cast: Cast): string {
  const { names, you } = cast;
  if (phase.kind === 'waiting') return you === null ? `${names[0]} challenges you` : 'Waiting for a friend';
  if (you === null)
    return phase.kind === 'over' ? matchWinner(phase, cast) : `${names[0]} against ${names[1]}`;
  const rival = otherSeat(you);
  if (phase.kind === 'over')
    return phase.rematch[rival] ? `${names[rival]} wants a rematch` : matchWinner(phase, cast);
  if (phase.locked[you]) return `Waiting for ${names[rival]}`;
  if (players[rival]?.bot) return 'Your move';
  if (phase.locked[rival]) return `${names[rival]} has locked: your move`;
  return you === 0 && match === 1 && last === null ? `${names[rival]} joined: your move` : 'Your move';
}
