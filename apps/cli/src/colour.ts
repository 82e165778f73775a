const CODES = {
  bold: '1',
  faint: '2',
  red: '31',
  green: '32',
  yellow: '33',
  blackOnWhite: '38;5;16;48;5;231',
};

export type Style = keyof typeof CODES;

export function hasColour(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** `text` in a style, if standard output is a terminal whose user wants colour. */
export function paint(style: Style, text: string): string {
  return hasColour() ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}
