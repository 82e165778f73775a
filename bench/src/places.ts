import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path from the project's root, which is as far above the bundle as it is above this file. */
export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Not the system's temporary folder: that may be in memory, where writing costs a store nothing. */
export const SCRATCH = inProject(`bench/data/scratch-${process.pid}`);

export function scratchFolder(): string {
  mkdirSync(SCRATCH, { recursive: true });
  return mkdtempSync(join(SCRATCH, 'store-'));
}
