import { proposalOf } from '@throwdown/client';
import type { View } from '@throwdown/protocol';
import { otherSeat } from '@throwdown/rules';
import { matchWinner } from '../table/result-words.ts';
import type { Viewpoint } from '../table/words.ts';

/** The room in a few words, for a tab that is in the background. It is news if it should bring the player back. */
export function headlineOf(view: View, viewpoint: Viewpoint): { text: string; isNews: boolean } {
  const { phase, players, last, match } = view;
  const { names, you } = viewpoint;
  const quiet = (text: string) => ({ text, isNews: false });
  const news = (text: string) => ({ text, isNews: true });
  if (phase.kind === 'waiting')
    return quiet(you === null ? `${names[0]} challenges you` : 'Waiting for a friend');
  if (you === null)
    return quiet(phase.kind === 'over' ? matchWinner(phase, viewpoint) : `${names[0]} against ${names[1]}`);
  const rival = otherSeat(you);
  if (phase.kind === 'over') {
    if (proposalOf(view)?.seat === rival) return news(`${names[rival]} started a new game`);
    return news(phase.rematch[rival] ? `${names[rival]} wants a rematch` : matchWinner(phase, viewpoint));
  }
  if (phase.locked[you]) return quiet(`Waiting for ${names[rival]}`);
  if (players[rival]?.bot) return quiet('Your move');
  if (phase.locked[rival]) return news(`${names[rival]} has locked: your move`);
  return news(you === 0 && match === 1 && last === null ? `${names[rival]} joined: your move` : 'Your move');
}
