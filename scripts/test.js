import { provideBrowser, provideOtherBrowsers, provideServices } from './programs.js';
import { run } from './run.js';
import { build } from './set-up.js';

build();
await provideBrowser();
const missing = [...provideOtherBrowsers(), ...provideServices()];
if (missing.length > 0 && process.env.CI) {
  console.error(`In CI nothing may be skipped, and these programs are missing:\n  ${missing.join('\n  ')}`);
  process.exit(1);
}

// These run on real clocks with many processes, so they get the machine to themselves.
const ALONE = ['tests/faults', 'tests/other-browsers'];

run(`vitest run --maxWorkers 2 ${ALONE.map((folder) => `--exclude "${folder}/**"`).join(' ')}`);
run(`vitest run --maxWorkers 1 ${ALONE.join(' ')}`);
run('playwright test -c tests/browser');

if (missing.length > 0) {
  const rule = '!'.repeat(80);
  console.error(
    `\n${rule}\nSOME TESTS WERE SKIPPED. Install these programs to run them:\n  ${missing.join('\n  ')}\n${rule}`,
  );
}
