import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/servers.ts';
import { closing, http, makeRoom } from '../support/table.ts';
import { testFolder, throwdown } from '../terminal/throwdown.ts';
import { RELEASES } from './releases.ts';

const SERVE =
  'serve --host 127.0.0.1 --port 0 --store games.db --public-url http://127.0.0.1:3000 --trust-proxy 1 ' +
  '--allow-origin http://127.0.0.1:3001 --keep-days 30 --keep-unplayed-days 0.5 --metrics-port 0 ' +
  '--metrics-host 127.0.0.1 --log-level silent --no-lobby --no-rate-limits';

describe.each(RELEASES)('the terminal of release %s', (_, folder) => {
  const recorded = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));

  it('had no command or flag that is not accepted today', async () => {
    const cwd = testFolder();
    const used = {};
    function start(line) {
      const [command, ...args] = line.split(' ');
      (used[command] ??= []).push(...args);
      return throwdown([command, ...args], { cwd });
    }
    async function run(line, input) {
      const { code, stdout, stderr } = await start(line).finish(input);
      expect({ code, stderr }, line).toEqual({ code: 0, stderr: '' });
      return stdout;
    }

    for (const { command, input, output } of recorded('dialogues.json'))
      expect(await run(command, input)).toBe(output);

    const [server] = /http\S+/.exec(await start(SERVE).sees(/Local: +\S+\n/));
    async function newRoom(flags, input) {
      const [path] = /\/r\/\w{10}/.exec(await run(`new ${server} --name Ada ${flags}`, input));
      const { body } = await http({ url: server }, path.replace('/r/', '/api/rooms/'));
      return { link: server + path, ...body.settings };
    }
    const [played, open, timed] = await Promise.all([
      newRoom('--bot adaptive --rounds 1', 'rock\n'),
      newRoom('--open --rules lizard-spock'),
      newRoom('--first-to 2 --clock 30'),
    ]);
    expect(played).toMatchObject({ opponent: 'adaptive', format: { kind: 'rounds', rounds: 1 } });
    expect(open).toMatchObject({ rules: 'lizard-spock', format: { kind: 'open' } });
    expect(timed).toMatchObject({ moveSeconds: 30, format: { kind: 'first-to', wins: 2 } });
    expect(await run(`join ${open.link} --name Bo`)).toContain('Ada against Bo');
    expect(await run(`watch ${played.link}`)).toContain('Ada picked rock.');
    expect(await run(`verify ${played.link}`)).toMatch(/^OK /);
    expect(await run('backup copy.db --store games.db')).toContain('Backed up 3 rooms');
    expect(await run('restore copy.db --store restored.db')).toContain('Restored 3 rooms');

    for (const [command, flags] of Object.entries(recorded('flags.json')))
      expect(used[command], command).toEqual(expect.arrayContaining(flags));
  });

  it('kept a seat that is still found', async () => {
    const [file] = readdirSync(join(folder, 'seats'));
    const seat = recorded(`seats/${file}`);
    const server = await closing(startTestServer());
    const { room } = await makeRoom(server, { name: seat.name, key: seat.key });
    // Only the room's id and the server's port cannot be what they were.
    const moved = (text) => text.replaceAll(seat.room, room).replaceAll(seat.servers[0], server.url);
    const home = testFolder();
    mkdirSync(join(home, 'throwdown/seats'), { recursive: true });
    writeFileSync(
      join(home, 'throwdown/seats', moved(file)),
      moved(readFileSync(join(folder, 'seats', file), 'utf8')),
    );

    const back = throwdown(['join', `${server.url}/r/${room}`], { env: { XDG_STATE_HOME: home } });
    expect((await back.finish()).stdout).toContain('You are back in your seat, as Zoë.');
  });
});
