import { displayNames, type View } from '@throwdown/protocol';
import { describeFormat, moveName, ruleSetOf } from '@throwdown/rules';

/** What a link says of itself when a chat app unfolds it. */
export interface Preview {
  title: string;
  description: string;
}

export const HOME_PREVIEW: Preview = {
  title: 'Throwdown: rock, paper, scissors, live',
  description: 'Play a friend by link, or a bot that reads you. No account, nothing to install.',
};

export function previewOf(view: View, watching: boolean): Preview {
  const [host, guest] = displayNames(view.players);
  const format = describeFormat(view.settings.format);
  const game = ruleSetOf(view.settings).moves.map(moveName).join(', ');
  if (view.phase.kind === 'waiting') {
    return watching
      ? { title: `Watch ${host} play: ${format}`, description: `Watch ${game}, live.` }
      : {
          title: `${host} challenges you: ${format}`,
          description: `Play ${game}, live. No account, nothing to install.`,
        };
  }
  if (view.players[1] === null) return { ...HOME_PREVIEW, title: `${host} has closed this room` };
  return { title: `${host} against ${guest}: ${format}`, description: `A match of ${game}.` };
}
