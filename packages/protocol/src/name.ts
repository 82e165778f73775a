import type { Pair } from '@throwdown/rules';
import type { Player } from './view.ts';

const MAX_CHARACTERS = 32;
const MAX_BYTES = 256;

/** What is wrong with a name, as a sentence, or null. Spaces around it do not count. */
export function nameProblem(name: string): string | null {
  const trimmed = name.trim();
  if (trimmed === '') return 'A name needs at least one character.';
  if (trimmed.length > MAX_BYTES || new TextEncoder().encode(trimmed).length > MAX_BYTES) {
    return `A name can have at most ${MAX_CHARACTERS} characters and ${MAX_BYTES} bytes.`;
  }
  if (trimmed.length > MAX_CHARACTERS && [...new Intl.Segmenter().segment(trimmed)].length > MAX_CHARACTERS) {
    return `A name can have at most ${MAX_CHARACTERS} characters.`;
  }
  return null;
}

/** Text without the characters that steer a terminal, break a line or turn the text around them backwards. */
export function printable(text: string): string {
  return text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

/** What to call the players on any screen: printable, never blank, and never the same. A free seat is "". */
export function displayNames([host, guest]: readonly [Player, Player | null]): Pair<string> {
  const first = visibleName(host, 'Player 1');
  if (guest === null) return [first, ''];
  const second = visibleName(guest, 'Player 2');
  if (looks(first) !== looks(second)) return [first, second];
  return guest.bot ? [first, `${second} (bot)`] : [`${first} (1)`, `${second} (2)`];
}

function visibleName({ name }: Player, fallback: string): string {
  const text = printable(name);
  if (looks(text) === '') return fallback;
  // Screens call their own player "You".
  return looks(text) === 'you' ? `“${text}”` : text;
}

/** Equal for names that a reader or a listener could not tell apart. */
function looks(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, '')
    .toLowerCase();
}
