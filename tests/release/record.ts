// Records a release: `npx tsx tests/release/record.ts NAME CHECKOUT`, where the checkout has been built.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { recordConversation } from './recorder/conversations.ts';
import { SCENES } from './recorder/scenes.ts';
import { recordTerminal } from './recorder/terminal.ts';

const [name, checkout] = process.argv.slice(2);
if (checkout === undefined) throw new Error('Usage: npx tsx tests/release/record.ts NAME CHECKOUT');

const into = join(fileURLToPath(new URL('fixtures', import.meta.url)), name);
rmSync(join(into, 'seats'), { recursive: true, force: true });
mkdirSync(join(into, 'conversations'), { recursive: true });
await recordTerminal(resolve(checkout), into);
for (const scene of Object.keys(SCENES)) {
  const entries = await recordConversation(resolve(checkout), scene);
  const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(join(into, 'conversations', `${scene}.jsonl`), lines.join(''));
  console.log(`${scene}: ${entries.length} entries`);
}
