// Makes `dist/`: the executable, with everything but libsql inside it, and the page beside it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root, run } from './run.js';

rmSync(join(root, 'dist'), { recursive: true, force: true });

run('vite build apps/web --logLevel warn');

await build({
  absWorkingDir: root,
  entryPoints: { throwdown: 'apps/cli/src/main.ts' },
  outdir: 'dist',
  bundle: true,
  // Each command is a chunk of its own, so that the console games start without loading the server.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['libsql'],
  // The CommonJS packages in the bundle call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
