import { displayNames, printable, type PartySummary, type View } from '@throwdown/protocol';
import { moveName, otherSeat, ruleSetOf, type Format, type RulesChoice } from '@throwdown/rules';
import type { Outcome } from '../../kinds/match/stored.ts';
import type { Language } from './languages.ts';

/** What a link says of itself when a chat app unfolds it. */
export interface Preview {
  title: string;
  description: string;
}

export function homePreview({ t }: Language): Preview {
  return { title: t('preview.homeTitle'), description: t('preview.home') };
}

export function challengePreview({ t }: Language): Preview {
  return { title: t('preview.challengeTitle'), description: t('preview.challenge') };
}

/** @param outcome of the match that the link is to, if that has ended */
export function previewOf(
  view: View,
  watching: boolean,
  outcome: Outcome | null,
  language: Language,
): Preview {
  const { t } = language;
  const { settings } = view;
  const [host = '', guest = ''] = displayNames(view.players).map((name) => isolated(name, language));
  const format = describeFormat(settings.format, language);
  const moves = movesOf(settings, language);
  const stake =
    settings.stake === undefined
      ? []
      : [t('preview.stake', { stake: isolated(printable(settings.stake), language) })];
  const preview = (title: string, ...sentences: string[]): Preview => ({
    title,
    description: [...stake, ...sentences].join(' '),
  });

  if (view.phase.kind === 'waiting') {
    return watching
      ? preview(t('preview.watchTitle', { host, format }), t('preview.watch', { moves }))
      : preview(
          t('preview.inviteTitle', { host, format }),
          t('preview.invite', { moves }),
          t('preview.nothingToInstall'),
        );
  }
  if (view.players[1] === null) return { ...homePreview(language), title: t('preview.closed', { host }) };
  const title = outcome
    ? describeOutcome(outcome, host, guest, language)
    : t('preview.playing', { host, guest, format });
  return preview(title, t('preview.match', { moves }));
}

function describeOutcome(
  { result: { winner, why }, score }: Outcome,
  host: string,
  guest: string,
  { t }: Language,
): string {
  if (why === 'cancelled') return t('preview.calledOff', { host, guest, score: score.join('–') });
  if (winner === null) return t('preview.drew', { host, guest, score: score.join('–') });
  const names = winner === 0 ? { winner: host, loser: guest } : { winner: guest, loser: host };
  return t('preview.won', { why, ...names, score: `${score[winner]}–${score[otherSeat(winner)]}` });
}

export function partyPreviewOf(summary: PartySummary, language: Language): Preview {
  const { t } = language;
  const { title, style, picks, phase, entrants, podium, settings } = summary;
  const party = title === null ? t('preview.party') : isolated(printable(title), language);
  const moves = movesOf(settings, language);
  const how = style === 'knockout' ? t('preview.knockout', { moves }) : t('preview.allAtOnce', { moves });
  const [picked] = podium;
  if (picked) {
    const values = { party, name: isolated(picked.label, language), entrants };
    return {
      title: picks === 'winner' ? t('preview.partyWon', values) : t('preview.partyLost', values),
      description: how,
    };
  }
  return phase === 'gathering'
    ? { title: t('preview.joinParty', { party }), description: `${how} ${t('preview.nothingToInstall')}` }
    : { title: t('preview.watchParty', { party }), description: how };
}

function describeFormat(format: Format, { t }: Language): string {
  switch (format.kind) {
    case 'first-to':
      return t('rules.firstTo', { wins: format.wins });
    case 'rounds':
      return t('rules.rounds', { rounds: format.rounds });
    case 'open':
      return t('rules.open');
  }
}

/** A table of somebody's own making is their text. Only one whose every rule is in the catalogue is translated. */
function movesOf(settings: RulesChoice, { t }: Language): string {
  const { moves, rules } = ruleSetOf(settings);
  const isTranslated = rules.every((rule) =>
    t('rules.reason', { rule: rule.join(' ').replaceAll(' ', '_') }),
  );
  return moves
    .map((move) => (isTranslated && t('rules.move', { move })) || moveName(move))
    .join(t('rules.comma'));
}

/** Users' text that may run against the sentence's direction would otherwise reorder the words around it. */
function isolated(text: string, { direction }: Language): string {
  return direction === 'rtl' || /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}
