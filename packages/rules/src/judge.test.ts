import { describe, expect, it } from 'vitest';
import { judge, RULE_SETS } from './index.ts';

const tie = [null, null];

// One row for each of seat 0's moves, one column for each of seat 1's: [winner, reason].
// prettier-ignore
const answers = {
  classic: {
    rock:     [tie, [1, 'paper wraps rock'], [0, 'rock blunts scissors']],
    paper:    [[0, 'paper wraps rock'], tie, [1, 'scissors cuts paper']],
    scissors: [[1, 'rock blunts scissors'], [0, 'scissors cuts paper'], tie],
  },
  'lizard-spock': {
    rock:     [tie, [1, 'paper covers rock'], [0, 'rock crushes scissors'], [0, 'rock crushes lizard'], [1, 'Spock vaporizes rock']],
    paper:    [[0, 'paper covers rock'], tie, [1, 'scissors cuts paper'], [1, 'lizard eats paper'], [0, 'paper disproves Spock']],
    scissors: [[1, 'rock crushes scissors'], [0, 'scissors cuts paper'], tie, [0, 'scissors decapitates lizard'], [1, 'Spock smashes scissors']],
    lizard:   [[1, 'rock crushes lizard'], [0, 'lizard eats paper'], [1, 'scissors decapitates lizard'], tie, [0, 'lizard poisons Spock']],
    spock:    [[0, 'Spock vaporizes rock'], [1, 'paper disproves Spock'], [0, 'Spock smashes scissors'], [1, 'lizard poisons Spock'], tie],
  },
};

describe.each(Object.entries(answers))('%s', (name, table) => {
  const moves = Object.keys(table);
  const pairs = moves.flatMap((first) =>
    moves.map((second, column) => [first, second, ...table[first][column]]),
  );

  it('has exactly these moves', () => {
    expect(RULE_SETS[name].moves).toEqual(moves);
  });

  it.each(pairs)('judges %s against %s', (first, second, winner, reason) => {
    expect(judge(RULE_SETS[name], [first, second])).toEqual({ winner, reason });
  });
});

it('gives a round that timed out to the seat that moved, without a reason', () => {
  expect(judge(RULE_SETS.classic, ['rock', null])).toEqual({ winner: 0, reason: null });
  expect(judge(RULE_SETS.classic, [null, 'rock'])).toEqual({ winner: 1, reason: null });
});

it('will not judge a move from another rule set', () => {
  expect(() => judge(RULE_SETS.classic, ['rock', 'spock'])).toThrow('These rules have no spock.');
});
