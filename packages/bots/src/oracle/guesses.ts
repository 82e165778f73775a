/** Simple guesses at the opponent's next move. Each is a move or `NO_GUESS`, and has the same place in every round. */
export class Guesses {
  readonly moves: Int8Array;
  /** How many have been made for the coming round. */
  count = 0;

  constructor(capacity: number) {
    this.moves = new Int8Array(capacity);
  }

  push(move: number): void {
    this.moves[this.count++] = move;
  }

  clear(): void {
    this.count = 0;
  }
}
