import type { Evidence } from './evidence.ts';
import type { Grid } from './grid.ts';
import { Mixer, type Learning } from './mixer.ts';
import { Network } from './network.ts';
import { softmax } from './softmax.ts';

/** The slow mixer stays close to what people do. The faster ones soon leave that behind, as programs call for. */
const SLOW: Learning = { rate: 0.0007, keep: 1 };
const FASTER: readonly Learning[] = [
  { rate: 0.006, keep: 1 },
  { rate: 0.03, keep: 0.999 },
];

/** The log of how much more the slow mixer is believed than the others, when their records are equal. */
const HEAD_START = 3;

/** A mixer's record reaches back some 100 rounds. */
const DECAY = 0.99;

/** Added to the chance that a mixer gave the move that came, so that one bad miss cannot ruin its record. */
const ALLOWANCE = 0.01;

/** How many forecasts the mixers give. */
export const MIXER_FORECASTS = 2;

/** What is fitted to recorded people. */
export interface Weights {
  network: Float32Array;
  /** Where the mixers start from: one for each clue, and then one for each of the network's units. */
  mixer: Float32Array;
}

interface Member {
  readonly mixer: Mixer;
  readonly pace: Learning;
  readonly clues: readonly Grid[];
  /** The log of the chance that it gave the opponent's recent moves. */
  record: number;
}

/** Runs a mixer at each pace, and believes each as far as its forecasts have lately come true. */
export class Mixers {
  readonly #members: readonly Member[];
  readonly #clues: Grid;
  readonly #network: Network;
  readonly #belief = new Float64Array(1 + FASTER.length);
  readonly #joint: Float64Array;

  constructor({ clues, programClues }: Evidence, weights: Weights) {
    this.#clues = clues;
    this.#joint = new Float64Array(clues.width);
    this.#network = new Network(weights.network, clues.width);
    // The faster mixers take the clues about programs, with weights that start at 0, in place of the network's.
    const withoutNetwork = new Float32Array(clues.rows + programClues.rows);
    withoutNetwork.set(weights.mixer.subarray(0, clues.rows));
    this.#members = [
      { mixer: new Mixer(weights.mixer, clues.width), pace: SLOW, clues: [clues, this.#network.units] },
      ...FASTER.map((pace) => ({
        mixer: new Mixer(withoutNetwork, clues.width),
        pace,
        clues: [clues, programClues],
      })),
    ].map((member) => ({ ...member, record: 0 }));
  }

  /** Their joint forecast, and the fastest one's own. `start` holds each move's score before any clue is weighed. */
  forecasts(start: Float64Array): Float64Array[] {
    const members = this.#members;
    const belief = this.#belief;
    const joint = this.#joint.fill(0);
    this.#network.run(this.#clues);
    members.forEach(({ record }, index) => void (belief[index] = (index === 0 ? HEAD_START : 0) + record));
    softmax(belief);
    members.forEach(({ mixer, clues }, index) => {
      mixer.weigh(clues, start);
      for (let move = 0; move < joint.length; move++)
        joint[move] = (joint[move] ?? 0) + (belief[index] ?? 0) * (mixer.forecast[move] ?? 0);
    });
    return [joint, members.at(-1)?.mixer.forecast ?? joint];
  }

  /** Learns from the move that followed the last forecasts. */
  learn(actual: number): void {
    for (const member of this.#members) {
      member.mixer.learn(member.clues, actual, member.pace);
      member.record = DECAY * member.record + Math.log(ALLOWANCE + (member.mixer.forecast[actual] ?? 0));
    }
  }
}
