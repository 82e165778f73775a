import type { RoomState } from '@throwdown/client';
import type { Check } from '@throwdown/client/witness';
import { displayNames, type Phase, type Round, type View } from '@throwdown/protocol';
import { addRound, emptyTally, roundsPlayed, SEATS, type Pair, type Seat } from '@throwdown/rules';
import type { Style } from '../colour.ts';
import {
  describeMoves,
  describeResult,
  describeScore,
  describeSettings,
  describeVerdict,
} from '../wording.ts';

export type Remark = [text: string, style?: Style];

/** How many of the rounds that were played before they came a newcomer is shown. */
const RECAP_ROUNDS = 3;

/** What there is to say about one match as it goes on. */
export class MatchCommentary {
  readonly #match: number;
  /** The rounds in which the bot's move matched a seal that was seen beforehand. */
  readonly #proved = new Set<number>();
  readonly #firstShown: number;
  readonly #said = new Set<string>();
  #tally = emptyTally();
  #offers: Pair<boolean> = [false, false];

  constructor(view: View) {
    this.#match = view.match;
    this.#firstShown = roundsPlayed(view) - RECAP_ROUNDS + 1;
  }

  /** False for a rematch, and for a match that a power cut has taken back in time. */
  isAbout(view: View): boolean {
    return view.match === this.#match && roundsPlayed(view) >= roundsPlayed(this.#tally);
  }

  on(view: View, { rounds, seat }: RoomState, checks: readonly Check[]): Remark[] {
    const { phase, settings, players } = view;
    const names = displayNames(players);
    for (const { round, holds } of checks) if (holds) this.#proved.add(round);
    if (phase.kind === 'waiting')
      return this.#once('waiting', [
        `${seat === null ? `${names[0]} is waiting` : 'Waiting'} for an opponent…`,
      ]);

    const title = `Match ${view.match}: ${names.join(' against ')} (${describeSettings(settings)})`;
    const remarks = players[1] === null ? [] : this.#once('title', [''], [title, 'bold']);
    for (const round of rounds.slice(roundsPlayed(this.#tally)))
      remarks.push(...this.#reveal(round, view, seat));
    // The history is still being fetched, and what follows would be told out of turn.
    if (rounds.length < roundsPlayed(view)) return remarks;
    return [
      ...remarks,
      ...(phase.kind === 'over' ? this.#ending(phase, view, seat) : this.#locks(phase, names, seat)),
    ];
  }

  #reveal(round: Round, { players }: View, seat: Seat | null): Remark[] {
    const names = displayNames(players);
    this.#tally = addRound(this.#tally, round.winner);
    if (round.round < this.#firstShown) return [];
    const remarks: Remark[] = [
      [describeMoves(round, names)],
      [describeVerdict(round, names).join(' '), styleOf(round.winner, seat)],
    ];
    if (this.#proved.has(round.round))
      remarks.push([`✓ ${names[1]} played the move that it had sealed.`, 'faint']);
    return [...remarks, [`Score: ${describeScore(this.#tally, names)}`], ['']];
  }

  #locks(
    { round, locked, commitment }: Phase & { kind: 'playing' },
    names: Pair<string>,
    seat: Seat | null,
  ): Remark[] {
    return SEATS.filter((each) => locked[each]).flatMap((each) => {
      const news = each === 1 && commitment !== null ? `sealed: ${commitment}` : 'has locked a move.';
      return this.#once(`lock ${round} ${each}`, [
        each === seat ? 'Your move is locked.' : `${names[each]} ${news}`,
        'faint',
      ]);
    });
  }

  #ending(phase: Phase & { kind: 'over' }, view: View, seat: Seat | null): Remark[] {
    const names = displayNames(view.players);
    const ending: Remark[] = [[describeResult(phase, names), 'bold']];
    if (seat !== null && view.last)
      ending.push([`You won ${view.score[seat]} out of ${roundsPlayed(view)}.`]);
    const offers = SEATS.filter((each) => each !== seat && phase.rematch[each] !== this.#offers[each]).map(
      (each): Remark => [`${names[each]} ${phase.rematch[each] ? 'wants' : 'no longer wants'} a rematch.`],
    );
    this.#offers = phase.rematch;
    return [...this.#once('ending', ...ending), ...offers];
  }

  #once(topic: string, ...remarks: Remark[]): Remark[] {
    if (this.#said.has(topic)) return [];
    this.#said.add(topic);
    return remarks;
  }
}

function styleOf(winner: Seat | null, seat: Seat | null): Style {
  if (winner === null) return 'yellow';
  return seat === null || winner === seat ? 'green' : 'red';
}
