// The frames of the feature `patches`: in place of a whole view, what play has changed in it.
import type { Move, Pair, Seat } from '@throwdown/rules';
import type { Phase, Round, View } from './view.ts';

type Playing = Extract<Phase, { kind: 'playing' }>;

type OpenRound = [
  round: number,
  locked: Pair<boolean>,
  msLeft: number | null,
  claimInMs: number | null,
  commitment: string | null,
  more?: Partial<Playing>,
];

type Reveal = [
  score: Pair<number>,
  ties: number,
  round: number,
  moves: Pair<Move | null>,
  winner: Seat | null,
  reason: string | null,
  proof: Round['proof'],
  more?: Partial<Round>,
];

/** It holds the whole open round, and the whole last round if that is new. `more` has any further fields by name. */
export type Patch = [from: number, version: number, open: OpenRound, reveal?: Reveal];

/** The fields of a view that every patch carries, and those that one with a reveal does. */
const IN_EVERY_PATCH = new Set(['version', 'phase']);
const WITH_A_REVEAL = new Set([...IN_EVERY_PATCH, 'score', 'ties', 'last']);

/** Null if more has changed than a patch can say. It is made from public views alone, so nothing hidden can enter it. */
export function patchBetween(before: View, after: View): Patch | null {
  const { phase, last } = after;
  if (phase.kind !== 'playing' || before.phase.kind !== 'playing') return null;
  const isRevealed = last !== null && last.round !== before.last?.round;
  if (!isEqualBut(isRevealed ? WITH_A_REVEAL : IN_EVERY_PATCH, before, after)) return null;
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- named only to keep it out of `more`
  const { kind, round, locked, msLeft, claimInMs, commitment, ...more } = phase;
  const open: OpenRound = [round, locked, msLeft, claimInMs, commitment];
  if (Object.keys(more).length > 0) open.push(more);
  return isRevealed
    ? [before.version, after.version, open, revealOf(after, last)]
    : [before.version, after.version, open];
}

function revealOf({ score, ties }: View, { round, moves, winner, reason, proof, ...more }: Round): Reveal {
  const reveal: Reveal = [score, ties, round, moves, winner, reason, proof];
  if (Object.keys(more).length > 0) reveal.push(more);
  return reveal;
}

function isEqualBut(patched: Set<string>, before: View, after: View): boolean {
  const fields = Object.keys(after) as (keyof View)[];
  const isEqual = (field: keyof View): boolean =>
    patched.has(field) ||
    before[field] === after[field] ||
    JSON.stringify(before[field]) === JSON.stringify(after[field]);
  return fields.length === Object.keys(before).length && fields.every(isEqual);
}

/** Null if the patch is not for this view, in which case connecting again gets a whole one. */
export function applyPatch(view: View, [from, version, open, reveal]: Patch): View | null {
  if (from !== view.version) return null;
  const [round, locked, msLeft, claimInMs, commitment, more] = open;
  const phase: Playing = { kind: 'playing', round, locked, msLeft, claimInMs, commitment, ...more };
  return { ...view, version, phase, ...(reveal && revealed(reveal)) };
}

function revealed([score, ties, round, moves, winner, reason, proof, more]: Reveal): Partial<View> {
  return { score, ties, last: { round, moves, winner, reason, proof, ...more } };
}
