/** Decodes text however it was saved: UTF-8 or UTF-16, with or without a byte order mark. */
export async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** Gives each line as soon as it ends, whether with LF, CRLF, CR or the end of the input. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let begun = '';
  let afterReturn = false;
  for await (const text of textOf(chunks)) {
    if (text === '') continue;
    const pieces = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    pieces[0] = begun + (pieces[0] ?? '');
    begun = pieces.pop() ?? '';
    yield* pieces;
  }
  if (begun !== '') yield begun;
}

/** Without a mark, UTF-16 gives itself away by the zero byte beside an ASCII first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
