import { renderUnicodeCompact } from 'uqr';
import { hasColour, paint } from './colour.ts';

/**
 * A QR code in half-height blocks, with no line break after it. It brings its own black and white, so it scans
 * under any theme. Without colour it is drawn for light text on a dark screen, and a light screen inverts it.
 */
export function terminalQr(text: string): string {
  return renderUnicodeCompact(text, { border: 2, invert: hasColour() })
    .split('\n')
    .map((line) => paint('blackOnWhite', line))
    .join('\n');
}
