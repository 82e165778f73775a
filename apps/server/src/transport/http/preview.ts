import { displayNames, printable, type PartySummary, type View } from '@throwdown/protocol';
import {
  describeFormat,
  moveName,
  otherSeat,
  ruleSetOf,
  type Pair,
  type RulesChoice,
} from '@throwdown/rules';
import type { Outcome } from '../../kinds/match/stored.ts';

/** What a link says of itself when a chat app unfolds it. */
export interface Preview {
  title: string;
  description: string;
}

export const HOME_PREVIEW: Preview = {
  title: 'Throwdown: rock, paper, scissors, live',
  description: 'Play a friend by link, or a bot that reads you. No account, nothing to install.',
};

export const CHALLENGE_PREVIEW: Preview = {
  title: 'How hard are you to read? Take the Oracle challenge',
  description: '30 rounds of rock, paper, scissors against a bot that learns your habits.',
};

/** @param outcome of the match that the link is to, if that has ended */
export function previewOf(view: View, watching: boolean, outcome: Outcome | null): Preview {
  const names = displayNames(view.players);
  const [host, guest] = names;
  const format = describeFormat(view.settings.format);
  const game = movesOf(view.settings);
  const stake = view.settings.stake === undefined ? '' : `At stake: ${printable(view.settings.stake)}. `;
  if (view.phase.kind === 'waiting') {
    return watching
      ? { title: `Watch ${host} play: ${format}`, description: `${stake}Watch ${game}, live.` }
      : {
          title: `${host} challenges you: ${format}`,
          description: `${stake}Play ${game}, live. No account, nothing to install.`,
        };
  }
  if (view.players[1] === null) return { ...HOME_PREVIEW, title: `${host} has closed this room` };
  const title = outcome === null ? `${host} against ${guest}: ${format}` : describeOutcome(outcome, names);
  return { title, description: `${stake}A match of ${game}.` };
}

function describeOutcome({ result: { winner, why }, score }: Outcome, names: Pair<string>): string {
  if (why === 'cancelled') return `${names[0]} against ${names[1]}: called off at ${score.join('–')}`;
  if (winner === null) return `${names[0]} and ${names[1]} drew ${score.join('–')}`;
  const loser = otherSeat(winner);
  const how = { score: '', resigned: ', by resignation', abandoned: ', by forfeit' }[why];
  return `${names[winner]} beat ${names[loser]} ${score[winner]}–${score[loser]}${how}`;
}

export function partyPreviewOf({
  title,
  style,
  picks,
  phase,
  entrants,
  podium,
  settings,
}: PartySummary): Preview {
  const name = title === null ? 'A Throwdown party' : printable(title);
  const game = movesOf(settings);
  const how = style === 'knockout' ? `A knockout of ${game}.` : `Everybody throws ${game} at once.`;
  const [picked] = podium;
  if (picked) {
    const verdict = picks === 'winner' ? `${picked.label} won` : `${picked.label} lost`;
    return { title: `${name}: ${verdict}, out of ${entrants}`, description: how };
  }
  return phase === 'gathering'
    ? { title: `Join in: ${name}`, description: `${how} No account, nothing to install.` }
    : { title: `Watch live: ${name}`, description: how };
}

function movesOf(settings: RulesChoice): string {
  return ruleSetOf(settings).moves.map(moveName).join(', ');
}
