export type Seat = 0 | 1;

/** One value for each player, indexed by seat. */
export type Pair<T> = [T, T];

export const SEATS: readonly Seat[] = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A copy of `pair` with `value` in `seat`. */
export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
