import type { Move, Rule, RuleSet } from '@throwdown/rules';

interface Point {
  x: number;
  y: number;
}

interface Arrow {
  rule: Rule;
  from: Point;
  /** In degrees. */
  angle: number;
  /** From centre to centre. */
  length: number;
}

const RADIUS = 170;

/** Places the moves on a circle about the origin, each beating the next, and draws an arrow for each rule. */
export function diagramOf({ moves, rules }: RuleSet): { spots: (Point & { move: Move })[]; arrows: Arrow[] } {
  const ring = circleOf(rules, moves.slice(0, 1), moves.length) ?? moves;
  const spotOf = (move: Move): Point & { move: Move } => {
    const turn = (2 * Math.PI * ring.indexOf(move)) / ring.length;
    return { move, x: RADIUS * Math.sin(turn), y: -RADIUS * Math.cos(turn) };
  };
  const arrows = rules.map((rule) => {
    const [from, to] = [spotOf(rule[0]), spotOf(rule[2])];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { rule, from, angle: (Math.atan2(dy, dx) * 180) / Math.PI, length: Math.hypot(dx, dy) };
  });
  return { spots: ring.map(spotOf), arrows };
}

/** Extends `path` to a cycle of `size` moves in which each beats the next. Undefined if there is none. */
function circleOf(rules: readonly Rule[], path: readonly Move[], size: number): readonly Move[] | undefined {
  const onward = rules.filter(([winner]) => winner === path.at(-1));
  if (path.length === size) return onward.some((rule) => rule[2] === path[0]) ? path : undefined;
  return onward
    .filter((rule) => !path.includes(rule[2]))
    .map((rule) => circleOf(rules, [...path, rule[2]], size))
    .find(Boolean);
}
