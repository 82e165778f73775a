import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startProcess } from '../../support/process.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** Offline commands and their input. Only Robot plays, because Oracle's moves change when it is improved. */
const DIALOGUES = [
  ['play --seed 1', 'r\ny\nx\np\ny\ns\nn\n'],
  ['play --rules lizard-spock --bot robot --seed 2', 's\nsp\ny\nl\nq\n'],
  ['match --seed 3', '1\nAda\n3\ny\nr\nsp\nl\n'],
  ['match --players 2 --name Ada --name Bo --rounds 2 --no-review --rules classic', 'r\ns\np\np\n'],
  ['match --bot random --name Ada --rounds 1 --review --seed 4', 'r\n'],
  ['bot --strategy random --rules lizard-spock --seed 5', 'new\nchoose\nobserve rock spock\nchoose\n'],
];

/** Writes a built checkout's flags, its offline dialogues, and the file in which its terminal keeps a seat. */
export async function recordTerminal(checkout, into) {
  const executable = join(checkout, 'dist/throwdown.js');
  const home = scratchFolder();
  const env = { ...process.env, XDG_STATE_HOME: home.path };
  const run = (args, input = '') =>
    spawnSync(process.execPath, [executable, ...args], { input, env, encoding: 'utf8' }).stdout;
  const save = (file, value) => writeFileSync(join(into, file), `${JSON.stringify(value, null, 2)}\n`);

  const commands = run(['--help']).match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const flagsOf = (command) => run([command, '--help']).match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
  save('flags.json', Object.fromEntries(commands.map((command) => [command, flagsOf(command)])));
  save(
    'dialogues.json',
    DIALOGUES.map(([command, input]) => ({ command, input, output: run(command.split(' '), input) })),
  );

  const serve = [executable, 'serve', '--host', '127.0.0.1', '--port', '0', '--store', join(home.path, 'db')];
  const server = await startProcess(process.execPath, serve, /Local: +(\S+)\n/);
  run(['new', server.match[1], '--name', 'Zoë']);
  await server.kill();
  cpSync(join(home.path, 'throwdown/seats'), join(into, 'seats'), { recursive: true });
  home.remove();
}
