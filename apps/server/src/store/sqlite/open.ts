import Module from 'node:module';
import { messageOf } from '../../errors.ts';
import type { Log } from '../../log.ts';
import type { Purpose, Store } from '../store.ts';

/** Loads the driver only now, because it is native code that some platforms have no build of. */
export async function openSqlite(path: string, purpose: Purpose, log: Log): Promise<Store> {
  try {
    // Not `import`, after which Node 20 also reports the failure as an uncaught one.
    Module.createRequire(import.meta.url)('libsql');
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    throw new Error(
      `SQLite's driver, libsql, cannot be loaded on ${process.platform} ${process.arch} (${reason ?? ''}). ` +
        'Install again with optional dependencies. If it has no build for this machine, use an x64 Node, Docker, or --store redis://…',
      { cause },
    );
  }
  const { openSqliteStore } = await import('./store.ts');
  return openSqliteStore(path, purpose, log);
}
