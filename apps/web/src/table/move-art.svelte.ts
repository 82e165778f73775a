import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import type { Move, RulesChoice } from '@throwdown/rules';
import { getContext, setContext } from 'svelte';
import { pageRules } from '../language/rules.ts';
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

/** For a component that shows the moves of other rules than the page's. */
export function showMovesOf(rules: Rules): void {
  setContext(RULES, rules);
}

/** Call it while a component starts. The drawings of house moves are fetched when the first is asked for. */
export function moveArt(): (move: Move) => Art {
  const rules = getContext<Rules | undefined>(RULES) ?? pageRules;
  return (move) => {
    const emoji = ownEmoji(move, rules());
    if (emoji !== undefined) return { emoji };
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

/** The emoji that a table's maker gave a move. */
export function ownEmoji(move: Move, rules: RulesChoice | undefined): string | undefined {
  const icons = rules?.house?.icons ?? {};
  if (!Object.hasOwn(icons, move)) return undefined;
  // A table from another program may have any text here.
  return new Intl.Segmenter().segment(icons[move] ?? '').containing(0)?.segment ?? '';
}
