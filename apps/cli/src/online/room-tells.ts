import { playedBy, type PlayedRound } from '@throwdown/bots/tells';
import { fetchTranscript, type RoomAddress, type RoomState } from '@throwdown/client';
import { MAX_PAST_ROUNDS } from '@throwdown/protocol';
import { ruleSetOf } from '@throwdown/rules';
import { tellLines } from '../tells.ts';
import { hasEnded } from './turn.ts';

/** Against a bot, the person always has this seat. */
const PERSON = 0;

/** The player's tells after each match against Oracle, counted over the room's matches. */
export class RoomTells {
  readonly #matches = new Map<number, PlayedRound[]>();

  constructor(private readonly address: RoomAddress) {}

  /** The lines to print, if a match against Oracle has ended and they have not been given for it yet. */
  async linesFor(state: RoomState): Promise<string[]> {
    const { view } = state;
    if (view?.settings.opponent !== 'adaptive' || !hasEnded(state) || this.#matches.has(view.match))
      return [];
    this.#matches.set(view.match, playedBy(PERSON, state.rounds));

    const matches: PlayedRound[][] = [];
    for (let match = view.match; match >= 1 && matches.flat().length < MAX_PAST_ROUNDS; match--) {
      const rounds = this.#matches.get(match) ?? (await this.#fetch(match));
      if (rounds === null) break;
      matches.unshift(rounds);
    }
    return tellLines(ruleSetOf(view.settings), matches);
  }

  /** Null if the server cannot be reached. The heading says how many rounds were counted. */
  async #fetch(match: number): Promise<PlayedRound[] | null> {
    const answer = await fetchTranscript(this.address, match);
    if (!answer.ok) return null;
    const rounds = playedBy(PERSON, answer.transcript.rounds);
    this.#matches.set(match, rounds);
    return rounds;
  }
}
