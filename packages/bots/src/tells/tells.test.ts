import { judge, RULE_SETS, RULES_NAMES } from '@throwdown/rules';
import { describe, expect, it } from 'vitest';
import { pick, seededChance } from '../chance.ts';
import { readTells } from './tells.ts';

/** A match in which each player picks a move from the last round, as seen by the one who is studied. */
function play(length, player, opponent) {
  const rounds = [];
  while (rounds.length < length) rounds.push({ own: player(rounds.at(-1)), theirs: opponent(rounds.at(-1)) });
  return rounds;
}

it('counts moves, and what followed each outcome', () => {
  const rounds = [
    { own: 'rock', theirs: 'scissors' },
    { own: 'rock', theirs: 'paper' },
    { own: 'paper', theirs: 'paper' },
    { own: 'scissors', theirs: 'rock' },
    { own: 'paper', theirs: 'rock' },
  ];
  expect(readTells('classic', rounds)).toEqual({
    moves: { rock: 2, paper: 2, scissors: 1 },
    after: { win: { rock: 1 }, loss: { paper: 2 }, tie: { scissors: 1 } },
    habit: null,
  });
});

it('has nothing to tell of no rounds', () => {
  expect(readTells('classic', [])).toMatchObject({ moves: {}, habit: null });
});

describe.each(RULES_NAMES)('a habit under %s rules', (name) => {
  const rules = RULE_SETS[name];
  const randomPlayer = (seed) => {
    const chance = seededChance(seed);
    return () => pick(rules.moves, chance);
  };
  const lost = (last) => last && judge(rules, [last.own, last.theirs]).winner === 1;
  const won = (last) => last && judge(rules, [last.own, last.theirs]).winner === 0;

  it.each([
    [5, 400],
    [12, 400],
    [30, 400],
    [100, 300],
  ])('is named for at most one random player in twenty, over %d rounds', (length, players) => {
    const anyMove = randomPlayer(length);
    const opponents = [anyMove, () => 'rock', (last) => last?.own ?? 'paper'];
    const told = Array.from({ length: players }, (_, player) =>
      play(length, anyMove, opponents[player % 3]),
    ).filter((rounds) => readTells(name, rounds).habit);
    expect(told.length / players).toBeLessThanOrEqual(0.05);
  });

  it('is named, with its count, for a player of one move', () => {
    expect(
      readTells(
        name,
        play(8, () => 'paper', randomPlayer(1)),
      ).habit,
    ).toEqual({
      sentence: 'You favour paper: 8 times in 8',
      count: 8,
      total: 8,
    });
  });

  it.each([
    ['After a loss you play what just beat you', (last) => lost(last) && last.theirs],
    ['After a win you repeat your move', (last) => won(last) && last.own],
    ["You copy your opponent's last move", (last) => last?.theirs],
    ['After rock you play scissors', (last) => last?.own === 'rock' && 'scissors'],
  ])('is found when it shows four times in five: %s', (words, habit) => {
    const [anyMove, chance] = [randomPlayer(1), seededChance(2)];
    const player = (last) => (chance() < 0.8 && habit(last)) || anyMove();
    const sentences = Array.from(
      { length: 20 },
      () => readTells(name, play(100, player, anyMove)).habit?.sentence,
    );
    expect(sentences.filter((sentence) => sentence?.startsWith(`${words}: `)).length).toBeGreaterThanOrEqual(
      16,
    );
  });
});
