import {
  faHand,
  faHandBackFist,
  faHandLizard,
  faHandScissors,
  faHandSpock,
  type IconDefinition,
} from '@fortawesome/free-solid-svg-icons';
import type { Move } from '@throwdown/rules';

export type Pose = 'ready' | 'pumping' | 'open' | 'won' | 'lost';

interface Hand {
  icon: IconDefinition;
  /** The SVG transform that points the icon to the right, with its wrist at the origin. */
  reach: string;
  key: string;
}

/** A hand's outline. The fist comes with a cuff, as a second shape, which would stick out of the sleeve. */
export function outlineOf(move: Move): string {
  const outline = String(HANDS[move].icon.icon[4]);
  return move === 'rock' ? outline.slice(0, outline.indexOf('z') + 1) : outline;
}

export const HANDS: Record<Move, Hand> = {
  rock: { icon: faHandBackFist, reach: 'scale(1.2) rotate(90) translate(-200 -335)', key: 'r' },
  paper: { icon: faHand, reach: 'rotate(90) translate(-290 -470)', key: 'p' },
  scissors: { icon: faHandScissors, reach: 'scale(-1 1) translate(-480 -255)', key: 's' },
  lizard: { icon: faHandLizard, reach: 'rotate(28) scale(-1 1) translate(-455 -335)', key: 'l' },
  spock: { icon: faHandSpock, reach: 'rotate(86) translate(-285 -470)', key: 'k' },
};
