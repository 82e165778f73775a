import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startRedis, WITHOUT_REDIS } from '../support/redis.ts';
import { startTestServer } from '../support/servers.ts';
import { closing } from '../support/table.ts';
import { RELEASES } from './releases.ts';
import { replay } from './replay.ts';

async function replayToday(text) {
  const entries = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const redis = entries[0].store === 'redis' ? await closing(startRedis()) : null;
  const server = await closing(startTestServer(redis ? { store: redis.url } : {}));
  await replay(entries, { ...server, redis });
}

describe.each(RELEASES)('the client of release %s', (_, folder) => {
  const recording = (file) => readFileSync(join(folder, 'conversations', file), 'utf8');

  for (const file of readdirSync(join(folder, 'conversations'))) {
    it.skipIf(WITHOUT_REDIS && file.startsWith('redis-'))(`is still told what it was in ${file}`, () =>
      replayToday(recording(file)),
    );
  }

  it.each([
    ['a field that has gone', 'bots.jsonl', 'claimInMs', 'claimAfterMs'],
    ['a value that has changed', 'a-claim.jsonl', 'too-early', 'not-yet'],
    ['a status that has changed', 'refusals.jsonl', '"status":400', '"status":422'],
  ])('would notice %s', async (_, file, today, recorded) => {
    await expect(replayToday(recording(file).replaceAll(today, recorded))).rejects.toThrow(/^line \d+/);
  });
});
