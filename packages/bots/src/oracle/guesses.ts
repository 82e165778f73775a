/** Simple guesses at the opponent's next move. Each is a move or `NO_GUESS`, and has the same place in every round. */
export class Guesses {
  readonly moves: Int8Array;
  /** Whether each also gives a clue. */
  readonly givesClue: Uint8Array;
  /** How many have been made for the coming round. */
  count = 0;

  constructor(capacity: number) {
    this.moves = new Int8Array(capacity);
    this.givesClue = new Uint8Array(capacity);
  }

  push(move: number, givesClue = true): void {
    this.givesClue[this.count] = Number(givesClue);
    this.moves[this.count++] = move;
  }

  clear(): void {
    this.count = 0;
  }
}
