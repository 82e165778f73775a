export { describeFormat, hasMatchPoint, isFinished, type Format } from './format.ts';
export { judge, type Verdict } from './judge.ts';
export { dominatedMoves, isBalanced, payoffsOf, type Payoffs } from './payoffs.ts';
export { describeRule, moveName, ruleSet, type Rule, type RuleSet } from './rule-set.ts';
export { otherSeat, SEATS, withSeat, type Pair, type Seat } from './seat.ts';
export {
  MOVES,
  RULE_SETS,
  RULES_NAMES,
  ruleSetOf,
  type Move,
  type RulesName,
  type TitledRuleSet,
} from './tables.ts';
export { addRound, emptyTally, leader, roundsPlayed, type Tally } from './tally.ts';
