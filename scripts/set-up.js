// This runs before anything is installed, so it uses only what comes with Node.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeProblem } from './node-version.js';
import { root, run } from './run.js';

/** Progress goes to standard error, so that `npm pack` prints the tarball's name and nothing else. */
const toStderr = /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]);

/** Installs the workspace with the pinned pnpm, unless it is installed already. */
export function install({ force = false } = {}) {
  const problem = nodeProblem(process.versions.node);
  if (problem !== null) {
    console.error(problem);
    process.exit(1);
  }
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  unlessDone('node_modules/.installed', ['pnpm-lock.yaml'], force, () => {
    console.error('Installing…');
    // npm passes its own flags on in these variables, and pnpm would obey them: `--global`, for one.
    const inherited = /^npm_config_(global|location|prefix|dry_run|omit|json)$/i;
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
    const flags = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false --loglevel=error';
    run(`npx --yes ${packageManager} install ${flags}`, { stdio: toStderr, env });
  });
}

/** Installs, then builds `dist/`, unless it was built from these very sources. */
export function build() {
  install();
  const sources = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'apps', 'packages', 'scripts'];
  unlessDone('dist/.built', sources, false, () => {
    console.error('Building…');
    run('node scripts/bundle.js', { stdio: toStderr });
  });
}

/**
 * Runs `step`, unless `stamp` says that it last ran on the same `inputs`, with the same Node.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {boolean} force
 * @param {() => void} step
 */
function unlessDone(stamp, inputs, force, step) {
  // An install leaves out the native packages that do not suit this Node or this machine.
  const hash = createHash('sha256').update(`${process.version} ${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (!force && existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  step();
  writeFileSync(path, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => name !== 'node_modules' && !name.endsWith('.test.ts'))
    .flatMap((name) => filesIn(`${path}/${name}`));
}
