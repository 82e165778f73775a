import { TextDecoder } from 'node:util';

/** Decodes a whole file. Throws, naming `source`, if it is not UTF-8. */
export function decodeUtf8(bytes: Uint8Array, source: string): string {
  return decode(new TextDecoder('utf-8', { fatal: true }), source, bytes, false);
}

/** Decodes a whole file as `textOf` does a stream. */
export function decodeText(bytes: Uint8Array, source: string): string {
  return decode(new TextDecoder(encodingOf(bytes), { fatal: true }), source, bytes, false);
}

/** Decodes UTF-8 or UTF-16, with or without a byte order mark. Throws, naming `source`, at bytes that are neither. */
export async function* textOf(
  chunks: AsyncIterable<Uint8Array>,
  source = 'The input',
): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    yield decode(decoder, source, chunk, true);
  }
  if (decoder) yield decode(decoder, source, new Uint8Array(), false);
}

/** Gives each line as soon as it ends, whether with LF, CRLF, CR or the end of the input. */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array>,
  source?: string,
): AsyncGenerator<string, void> {
  let begun = '';
  let afterReturn = false;
  for await (const text of textOf(chunks, source)) {
    if (text === '') continue;
    const pieces = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    pieces[0] = begun + (pieces[0] ?? '');
    begun = pieces.pop() ?? '';
    yield* pieces;
  }
  if (begun !== '') yield begun;
}

function decode(decoder: TextDecoder, source: string, bytes: Uint8Array, stream: boolean): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch (cause) {
    const fault = `${source} is not valid ${decoder.encoding.toUpperCase()}`;
    throw new Error(`${fault}: it may be in another encoding, such as Windows-1252. Save it as UTF-8.`, {
      cause,
    });
  }
}

/** UTF-16 without a byte order mark has a zero byte before or after an ASCII first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
