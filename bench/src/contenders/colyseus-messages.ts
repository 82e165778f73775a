/** A message's type is a number, which takes one byte where a name would take several. */
export const MESSAGES = { move: 0, welcome: 1, locked: 2, reveal: 3 } as const;
