import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

/** Each release's name, and the folder of what was recorded from it. */
export const RELEASES = readdirSync(FIXTURES).map((name) => [name, join(FIXTURES, name)]);
