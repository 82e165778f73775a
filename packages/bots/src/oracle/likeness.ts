import { Trail } from './trail.ts';

/** How many rounds Oracle can look back on. */
export const WINDOW = 1000;

/** Likeness is followed back this many rounds, and no further. */
export const LONGEST = 24;

/** The link of a round that has no precedent within the window. */
const NOWHERE = WINDOW + 1;

/** How far back a precedent of this likeness can lie: the window's oldest round is matched on one round only. */
const reachOf = (likeness: number): number => (likeness > 1 ? WINDOW - 1 : WINDOW);

/**
 * The precedents of one length. Each round links to its own latest precedent, whose precedents it shares, so
 * following the links visits them all and nothing else. A link counts rounds back, and the coming round's is first.
 */
export interface Chain {
  length: number;
  links: Trail<Uint16Array>;
  /** How many rounds back the links may be followed. */
  reach: number;
}

/**
 * Finds the precedents of the coming round: earlier rounds that followed the same run of rounds as it does. A
 * precedent's likeness is the length of that shared run. `ago` is 1 for the last round.
 */
export class Likeness {
  /** One for each length, shortest first. */
  readonly chains: readonly Chain[];
  readonly #sights = new Trail(Uint16Array, WINDOW + LONGEST);

  constructor(lengths: readonly number[]) {
    this.chains = lengths.map((length) => ({
      length,
      links: new Trail(Uint16Array, WINDOW + 1),
      reach: reachOf(length),
    }));
  }

  /** Takes in how the last round looked. */
  record(sight: number): void {
    this.#sights.push(sight);
    let shorter: Trail<Uint16Array> | undefined;
    for (const { length, links } of this.chains) {
      links.push(this.#latest(length, shorter));
      shorter = links;
    }
  }

  /** The latest of the precedents with the greatest likeness, which is 0 if there are none. */
  closest(): { ago: number; likeness: number } {
    const closest = { ago: 1, likeness: 0 };
    const links = this.chains.findLast((chain) => chain.links.values[0] !== NOWHERE)?.links.values;
    if (!links) return closest;
    for (let ago = links[0] ?? NOWHERE; ago <= WINDOW; ago += links[ago] ?? NOWHERE) {
      // A quick test first: to be closer, it must match on the round where the closest so far stops matching.
      if (!this.#isAlike(ago, closest.likeness)) continue;
      const likeness = this.#of(ago);
      if (likeness <= closest.likeness) continue;
      closest.ago = ago;
      closest.likeness = likeness;
      if (likeness === LONGEST) break;
    }
    return closest;
  }

  /** The latest precedent of `length` is among the shorter ones, or among all rounds if none are shorter. */
  #latest(length: number, shorter: Trail<Uint16Array> | undefined): number {
    const oldest = Math.min(WINDOW, this.#sights.length - 1);
    for (let ago = shorter?.values[0] ?? 1; ago <= oldest; ago += shorter?.values[ago] ?? 1) {
      if (this.#of(ago) >= length) return ago;
    }
    return NOWHERE;
  }

  #of(ago: number): number {
    let likeness = 0;
    while (likeness < LONGEST && ago <= reachOf(likeness + 1) && this.#isAlike(ago, likeness)) likeness++;
    return likeness;
  }

  #isAlike(ago: number, depth: number): boolean {
    const { values, length } = this.#sights;
    return ago + depth < length && values[ago + depth] === values[depth];
  }
}
