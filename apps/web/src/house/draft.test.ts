import { isBalanced, judge, ruleSetOf } from '@throwdown/rules';
import { PRESETS } from '@throwdown/rules/presets';
import { expect, it } from 'vitest';
import { draftOf, newDraft, tableOf, withNewMove, withPairTurned } from './draft.ts';

const setOf = (draft) => ruleSetOf({ rules: 'house', house: tableOf(draft).house });

function withMove(draft, name) {
  const grown = withNewMove(draft);
  grown.moves.at(-1).name = name;
  return grown;
}

it('deals a fair table for every count, in the order of its moves', () => {
  let draft = newDraft();
  for (let count = 4; count <= 15; count++) {
    draft = withMove(draft, `m${count}`);
    const set = setOf(draft);
    expect(isBalanced(set)).toBe(true);
    expect(set.moves).toEqual(draft.moves.map(({ name }) => name));
    expect(set.rules).toHaveLength((count * (count - 1)) / 2 - (count % 2 ? 0 : count / 2));
  }
  expect(judge(setOf(draft), ['paper', 'rock']).winner).toBe(0);
});

it('leaves a changed table’s pairs and verbs alone when a move is added', () => {
  const { rules } = setOf(withMove(draftOf(PRESETS.well), 'Paper plane'));
  expect(rules).toEqual(expect.arrayContaining(PRESETS.well.rules));
  expect(rules.filter((rule) => rule.includes('paper-plane'))).toHaveLength(4);
});

it('keeps a name’s capitals and spaces beside its word', () => {
  const { house } = tableOf(withMove(newDraft(), ' Uncle Max '));
  expect(house.spellings).toEqual(['Uncle Max']);
  expect(draftOf(house).moves.map(({ name }) => name)).toEqual(['rock', 'scissors', 'paper', 'Uncle Max']);
});

it('turns a pair from a win to a loss, to a tie, and back with its verb', () => {
  let draft = draftOf(PRESETS.well);
  const reasons = [1, 2, 3].map(() => {
    draft = withPairTurned(draft, draft.moves[0], draft.moves[1]);
    return judge(setOf(draft), ['rock', 'scissors']).reason;
  });
  expect(reasons).toEqual(['scissors beats rock', null, 'rock blunts scissors']);
});

it('says why a draft is not a table yet', () => {
  expect(tableOf(withNewMove(newDraft())).problem).toEqual({ kind: 'unnamed' });
  expect(tableOf(withMove(newDraft(), ' ROCK')).problem).toEqual({ kind: 'same-name', move: 'rock' });
  expect(tableOf({ ...newDraft(), wins: { '0>1': true } }).problem).toEqual({
    kind: 'only-ties',
    move: 'paper',
  });
});
