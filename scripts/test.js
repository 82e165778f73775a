import { provideBrowser, provideHeadlessShell, provideOtherBrowsers, provideServices } from './programs.js';
import { run } from './run.js';
import { build } from './set-up.js';

build();
await provideBrowser();
provideHeadlessShell();
const missing = [...provideOtherBrowsers(), ...provideServices()];
if (missing.length > 0 && process.env.CI) {
  console.error(`In CI nothing may be skipped, and these programs are missing:\n  ${missing.join('\n  ')}`);
  process.exit(1);
}

run('vitest run');
run('playwright test -c tests/browser');

if (missing.length > 0) {
  const rule = '!'.repeat(80);
  console.error(
    `\n${rule}\nSOME TESTS WERE SKIPPED. Install these programs to run them:\n  ${missing.join('\n  ')}\n${rule}`,
  );
}
