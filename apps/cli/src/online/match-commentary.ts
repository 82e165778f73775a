import { viewChanges, type RoomState, type ViewChange } from '@throwdown/client';
import type { Check } from '@throwdown/client/witness';
import { displayNames, type View } from '@throwdown/protocol';
import { roundsPlayed, type Seat } from '@throwdown/rules';
import type { Style } from '../colour.ts';
import type { Remark } from '../remarks.ts';
import { describeMoves, describeResult, describeScore, describeVerdict } from '../wording.ts';

/** How many earlier rounds are shown to somebody who arrives in the middle of a match. */
const RECAP_ROUNDS = 3;

/** Puts a match's rounds, locks and ending into words. */
export class MatchCommentary {
  /** The newest view that has been put into words. */
  #described: View | null = null;
  /** The rounds, not yet described, in which the bot's move matched a seal that was seen beforehand. */
  readonly #proved = new Set<string>();

  on(view: View, { rounds, seat }: RoomState, checks: readonly Check[]): Remark[] {
    for (const { match, round, holds } of checks) if (holds) this.#proved.add(`${match}:${round}`);
    // Wait while missed rounds are being fetched, so that everything is printed in order.
    if (rounds.length < roundsPlayed(view)) return [];
    const changes = viewChanges(this.#described, view, rounds);
    const remarks = changes.flatMap((change) => this.#describe(change, view, seat));
    this.#described = view;
    this.#proved.clear();
    return remarks;
  }

  #describe(change: ViewChange, view: View, seat: Seat | null): Remark[] {
    const names = displayNames(view.players);
    switch (change.kind) {
      case 'revealed': {
        const { round, tally, isRecap } = change;
        if (isRecap && round.round <= roundsPlayed(view) - RECAP_ROUNDS) return [];
        const remarks: Remark[] = [
          [describeMoves(round, names)],
          [describeVerdict(round, names).join(' '), styleOf(round.winner, seat)],
        ];
        if (this.#proved.has(`${view.match}:${round.round}`))
          remarks.push([`✓ ${names[1]} played the move that it had sealed.`, 'faint']);
        return [...remarks, [`Score: ${describeScore(tally, names)}`], ['']];
      }
      case 'locked': {
        const action = change.commitment === null ? 'has locked a move.' : `sealed: ${change.commitment}`;
        return [[change.seat === seat ? 'Your move is locked.' : `${names[change.seat]} ${action}`, 'faint']];
      }
      case 'ended': {
        const result: Remark = [describeResult(change.result, names), 'bold'];
        if (seat === null || !view.last || change.result.byLot) return [result];
        return [result, [`You won ${view.score[seat]} out of ${roundsPlayed(view)}.`]];
      }
      case 'rematch-offer':
        if (change.seat === seat) return [];
        return [[`${names[change.seat]} ${change.isWanted ? 'wants' : 'no longer wants'} a rematch.`]];
      // `Commentary` describes these at once, without waiting for missed rounds.
      case 'waiting':
      case 'began':
      case 'proposed':
        return [];
    }
  }
}

function styleOf(winner: Seat | null, seat: Seat | null): Style {
  if (winner === null) return 'yellow';
  return seat === null || winner === seat ? 'green' : 'red';
}
