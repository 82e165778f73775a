import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import type { Move, RulesChoice } from '@throwdown/rules';
import { getContext, setContext } from 'svelte';
import { HANDS } from './hands.ts';

export type Drawing = Pick<IconDefinition, 'icon'>;

/** What stands for a move. One that has neither is shown by its name. */
interface Art {
  emoji?: string;
  drawing?: Drawing;
}

type Rules = () => RulesChoice | undefined;

const RULES = Symbol();

let houseDrawings = $state.raw<ReadonlyMap<Move, Drawing>>();

/** Says whose emoji the moves inside the calling component have. */
export function showMovesOf(rules: Rules): void {
  setContext(RULES, rules);
}

/** Call it while a component starts. The drawings of house moves are fetched when the first is asked for. */
export function moveArt(): (move: Move) => Art {
  const rules = getContext<Rules | undefined>(RULES);
  return (move) => {
    const icons = rules?.()?.house?.icons ?? {};
    // A table from another program may have any text here.
    if (Object.hasOwn(icons, move)) return { emoji: firstCharacter(icons[move] ?? '') };
    const drawing = HANDS.get(move)?.icon ?? houseDrawings?.get(move);
    if (!drawing && !houseDrawings) {
      import('../house/drawings.ts').then(
        ({ DRAWINGS }) => (houseDrawings = DRAWINGS),
        () => null,
      );
    }
    return { drawing };
  };
}

function firstCharacter(text: string): string {
  return new Intl.Segmenter().segment(text).containing(0)?.segment ?? '';
}
