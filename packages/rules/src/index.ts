export { describeFormat, hasMatchPoint, isFinished, type Format } from './format.ts';
export { judge, type Verdict } from './judge.ts';
export { MOVES, moveName, type Move } from './move.ts';
export { describeRule, RULE_SETS, RULES_NAMES, type Rule, type RuleSet, type RulesName } from './rule-set.ts';
export { otherSeat, SEATS, withSeat, type Pair, type Seat } from './seat.ts';
export { addRound, emptyTally, leader, roundsPlayed, type Tally } from './tally.ts';
