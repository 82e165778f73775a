import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';

export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** What to tell the user if the system cannot start it. */
  hint: string;
}

const SCRIPT_EXTENSIONS = ['.py', '.js', '.mjs'];

/**
 * Runs a Python file as `python FILE` would, with two differences. Its `random` module is seeded. And its folder is
 * searched after the standard library, so that one student's `random.py` does not break the programs beside it.
 */
const PYTHON_LAUNCHER = `
def _compile():
    import os, sys
    del sys.argv[0]
    sys.path[:] = [path for path in sys.path if path] + [os.path.dirname(sys.argv[0])]
    import random
    random.seed(os.environ.get('THROWDOWN_SEED'))
    globals()['__file__'] = sys.argv[0]
    with open(sys.argv[0], 'rb') as source:
        return compile(source.read(), sys.argv[0], 'exec')
exec(_compile())
`;

/** Whether a file in a folder of programs is one, as opposed to notes or data. */
export function isProgram(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  return [...SCRIPT_EXTENSIONS, '.exe'].includes(extname(path).toLowerCase()) || (stats.mode & 0o111) !== 0;
}

/** How to start the program in `file`. A seed, from 1 to 2³¹ − 1, makes its language's usual random numbers repeat. */
export function launchOf(file: string, moves: readonly string[], seed?: number): Launch {
  const path = resolve(file);
  const extension = extname(file).toLowerCase();
  const env = {
    THROWDOWN_MOVES: moves.join(' '),
    // Beginners forget to flush. These are set for executables too, since one may be a Python script.
    PYTHONUNBUFFERED: '1',
    PYTHONUTF8: '1',
    PYTHONDONTWRITEBYTECODE: '1',
    ...(seed === undefined ? {} : { THROWDOWN_SEED: String(seed), PYTHONHASHSEED: String(seed) }),
  };
  if (extension === '.py') {
    const command = process.platform === 'win32' ? 'python' : 'python3';
    return { command, args: ['-c', PYTHON_LAUNCHER, path], env, hint: `Is ${command} installed?` };
  }
  if (SCRIPT_EXTENSIONS.includes(extension)) {
    const flags = seed === undefined ? [] : [`--random-seed=${seed}`];
    return { command: process.execPath, args: [...flags, path], env, hint: 'Is the computer out of memory?' };
  }
  const hint =
    'A program is a .py, .js or .mjs file, or an executable. A script of another kind needs chmod +x, ' +
    'a #! line that names an installed interpreter, and LF line ends.';
  return { command: path, args: [], env, hint };
}

/** Whether a line of a stack trace is about the launcher or Node itself, and so of no use to the program's author. */
export function isLauncherNoise(line: string): boolean {
  return /^\s+File "<string>"|^\s+at .*\bnode:|^Node\.js v/.test(line);
}
