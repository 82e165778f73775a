import { PassThrough, Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { Pipe } from './pipe.ts';

it('notices Ctrl-C before the end of input that is always ready', async () => {
  const ctrlC = new AbortController();
  const flood = Readable.from(Array(1000).fill(Buffer.from('y\n')));
  const pipe = new Pipe(ctrlC.signal, flood, new PassThrough());
  setImmediate(() => ctrlC.abort());
  let answers = 0;
  while ((await pipe.ask({ prompt: '' })) !== null) answers++;
  expect(answers).toBeLessThan(3);
});
