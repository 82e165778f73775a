import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

process.env.PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH;

/**
 * Runs a command line in the project's root, and ends this process if it fails.
 * It goes through the shell, because on Windows the tools are batch files.
 * @param {string} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, options = {}) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit', ...options });
  if (status === 0) return;
  console.error(`Failed: ${command}`);
  process.exit(status ?? 1);
}
