// Bundles the client's types into `dist/client.d.ts`, which needs none of the workspace's packages.
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { root } from './run.js';

const bundle = await rollup({
  input: join(root, 'apps/cli/src/client.ts'),
  plugins: [
    dts({
      tsconfig: join(root, 'tsconfig.base.json'),
      respectExternal: true,
      // `npm run check` checks the types. Doing so here too would slow every build.
      compilerOptions: { noCheck: true, preserveSymlinks: false, types: [] },
    }),
  ],
});
await bundle.write({ file: join(root, 'dist/client.d.ts') });
