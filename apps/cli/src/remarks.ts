import { printable } from '@throwdown/protocol';
import { paint, type Style } from './colour.ts';

export type Remark = [text: string, style?: Style];

/** Names, moves, reasons and even numbers are whatever the server sent, so every remark is cleaned. */
export function linesOfRemarks(remarks: readonly Remark[]): string[] {
  return remarks.map(([text, style]) => (style ? paint(style, printable(text)) : printable(text)));
}
