import { judge, moveName, type Move, type RuleSet } from '@throwdown/rules';

/** A finished round, from the side of the player who is being studied. */
export interface PlayedRound {
  own: Move;
  theirs: Move;
}

export type Outcome = 'win' | 'loss' | 'tie';

/** Something that a player may tend to do. */
export interface Habit {
  words: string;
  /** The moves that would show the habit after the round `last`, or null if it has no bearing there. */
  expects(last: PlayedRound | undefined): readonly Move[] | null;
}

type Response = readonly [words: string, fits: (move: Move, last: PlayedRound) => boolean];

export function outcomeOf(rules: RuleSet, { own, theirs }: PlayedRound): Outcome {
  const { winner } = judge(rules, [own, theirs]);
  if (winner === null) return 'tie';
  return winner === 0 ? 'win' : 'loss';
}

/** Every habit that is looked for. Of two that describe the same play, the plainer comes first. */
export function habitsUnder(rules: RuleSet): Habit[] {
  const beats = (own: Move, theirs: Move): boolean => outcomeOf(rules, { own, theirs }) === 'win';
  const habit = (when: string, applies: (last: PlayedRound) => boolean, [words, fits]: Response): Habit => ({
    words: `${when} ${words}`,
    expects: (last) => (last && applies(last) ? rules.moves.filter((move) => fits(move, last)) : null),
  });

  const plays = rules.moves.map((played): Response => [
    `play ${moveName(played)}`,
    (move) => move === played,
  ]);
  const copies = (words: string): Response => [words, (move, { theirs }) => move === theirs];
  const counters: Response = [
    "play what beats your opponent's last move",
    (move, { theirs }) => beats(move, theirs),
  ];
  const steps: Response[] = [
    ['repeat your move', (move, { own }) => move === own],
    ['change your move', (move, { own }) => move !== own],
    ['play what beats your own last move', (move, { own }) => beats(move, own)],
    ['play what your own last move beats', (move, { own }) => beats(own, move)],
  ];
  const after = (outcome: Outcome, responses: Response[]): Habit[] =>
    [...responses, ...plays].map((response) =>
      habit(`After a ${outcome} you`, (last) => outcomeOf(rules, last) === outcome, response),
    );

  return [
    ...rules.moves.map((move) => ({ words: `You favour ${moveName(move)}`, expects: () => [move] })),
    ...[...steps, copies("copy your opponent's last move"), counters].map((response) =>
      habit('You', () => true, response),
    ),
    ...after('win', [copies('play what you just beat'), ...steps]),
    ...after('loss', [copies('play what just beat you'), counters, ...steps]),
    ...after('tie', steps),
    ...rules.moves.flatMap((move) =>
      plays.map((response) => habit(`After ${moveName(move)} you`, ({ own }) => own === move, response)),
    ),
  ];
}
