import type { Round, View } from '@throwdown/protocol';
import { SEATS, type Seat } from '@throwdown/rules';
import type { Cue } from '../browser/sound.ts';
import {
  atMatchPoint,
  describeScore,
  matchSummary,
  matchWinner,
  nameOf,
  roundMoves,
  roundReason,
  roundWinner,
  type Cast,
} from './words.ts';

export interface Remark {
  text: string;
  cue: Cue;
}

/** The round that `after` reveals to somebody who has seen `before`. */
export function revealedRound(before: View, after: View): Round | null {
  const seen = before.match === after.match ? (before.last?.round ?? 0) : 0;
  return after.last !== null && after.last.round > seen ? after.last : null;
}

/** What has happened between two views, in order. Two views that are the same give nothing to say. */
export function commentOn(before: View, after: View, cast: Cast): Remark[] {
  return [starts, reveals, locks, ends].flatMap((topic) => topic(before, after, cast));
}

function starts(before: View, after: View, cast: Cast): Remark[] {
  if (after.match > before.match) return [{ text: 'The rematch begins. Round 1.', cue: 'join' }];
  if (before.players[1] !== null || after.players[1] === null) return [];
  return [{ text: `${nameOf(1, cast)} joined. Round 1.`, cue: 'join' }];
}

function reveals(before: View, after: View, cast: Cast): Remark[] {
  const round = revealedRound(before, after);
  if (round === null) return [];
  const sentences = [
    roundMoves(round, cast),
    roundReason(round, cast),
    roundWinner(round, cast),
    `Score: ${describeScore(after, cast)}`,
  ];
  if (atMatchPoint(after).length > 0) sentences.push('Match point');
  return [{ text: `${sentences.join('. ')}.`, cue: cueFor(round.winner, cast, 'win', 'loss') }];
}

function locks(before: View, { phase, match, players }: View, cast: Cast): Remark[] {
  if (phase.kind !== 'playing') return [];
  const earlier = before.match === match ? before.phase : null;
  const known = earlier?.kind === 'playing' && earlier.round === phase.round ? earlier.locked : [];
  const clock = phase.msLeft === null ? '' : ` ${Math.round(phase.msLeft / 1000)} seconds on the clock.`;
  // A bot locks as each round opens, which is no news.
  return SEATS.filter((seat) => phase.locked[seat] && !known[seat] && !players[seat]?.bot).map((seat) => ({
    text: `${nameOf(seat, cast)} locked in.${clock}`,
    cue: 'lock',
  }));
}

function ends(before: View, after: View, cast: Cast): Remark[] {
  const { phase } = after;
  if (phase.kind !== 'over') return [];
  if (before.phase.kind !== 'over' || before.match !== after.match) {
    const summary = phase.why === 'cancelled' ? '' : ` ${matchSummary(after, phase, cast)}`;
    return [
      {
        text: `${matchWinner(phase, cast)}.${summary}`,
        cue: cueFor(phase.winner, cast, 'victory', 'defeat'),
      },
    ];
  }
  const { rematch: known } = before.phase;
  return SEATS.filter((seat) => phase.rematch[seat] && !known[seat]).map((seat) => ({
    text: `${nameOf(seat, cast)} asked for a rematch.`,
    cue: 'lock',
  }));
}

function cueFor(winner: Seat | null, { you }: Cast, glad: Cue, sad: Cue): Cue {
  if (winner === null) return 'tie';
  return you === null || you === winner ? glad : sad;
}
