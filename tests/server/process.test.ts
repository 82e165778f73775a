import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { freePort } from '../support/ports.ts';
import { EXECUTABLE, spawnServer } from '../support/servers.ts';
import { NEW_STORE } from '../support/stores.ts';
import { closing, connect, http, playRound, seatTwo } from '../support/table.ts';

it('keeps every acknowledged move through a kill -9, and nobody loses on time', async () => {
  const server = await closing(spawnServer());
  const table = await seatTwo(server, { moveSeconds: 600 });
  await playRound(table, 'paper', 'rock');
  await table.ada.move(2, 'scissors');
  const killedAt = Date.now();
  await server.restart();

  const ada = await connect(server, { room: table.room, key: table.ada.key });
  expect(ada.latest('you')).toEqual({ seat: 0, locked: { match: 1, round: 2, move: 'scissors' } });
  expect(ada.latest('view').score).toEqual([1, 0]);
  expect(Date.now() + ada.latest('view').phase.msLeft).toBeGreaterThan(killedAt + 600_000);
});

it('answers the moves that it has taken before it stops on SIGTERM', async () => {
  const server = await closing(spawnServer());
  const tables = await Promise.all(Array.from({ length: 20 }, () => seatTwo(server)));
  const closed = once(tables[0].bo.socket, 'disconnect');
  const answers = tables.map(({ ada }) => ada.move(1, 'rock').catch(() => ({ ok: false })));
  await Promise.race(answers);
  server.signal('SIGTERM');
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(server.output()).toContain('"msg":"Stopped."');
  // A client reconnects by itself after this, and would not after "io server disconnect".
  expect((await closed)[0]).toBe('transport close');

  await server.restart();
  const locked = tables.map(
    async ({ room }) => (await http(server, `/api/rooms/${room}`)).body.phase.locked[0],
  );
  expect(await Promise.all(locked)).toEqual((await Promise.all(answers)).map(({ ok }) => ok));
});

it('prints its addresses and a QR code, and takes settings from the environment', async () => {
  const env = { PUBLIC_URL: ' https://example.org/rps/ ', TRUST_PROXY: '', NO_COLOR: '1' };
  const server = await closing(spawnServer({ env }));
  expect((await http(server, '/api/server')).body.publicUrl).toBe('https://example.org/rps');
  expect(server.output()).toMatch(/Public: +https:\/\/example\.org\/rps\n\n([█▀▄ ]{20,}\n){10,}/);
  expect(server.output()).toContain(`Made a new, empty store at ${server.store}.`);
  await server.restart();
  expect(server.output()).not.toContain('Made a new');
});

it('reads its switches, its contact and a blocklist as Notepad saves it', async () => {
  const blocklist = await NEW_STORE.SQLite();
  writeFileSync(blocklist, '\ufeff# Ada\r\n\r\n Zoë \r\n', 'utf16le');
  const env = {
    THROWDOWN_BLOCKLIST: blocklist,
    THROWDOWN_CONTACT: '"a@example.org"\r',
    THROWDOWN_LOBBY: "'on'",
  };
  const server = await closing(spawnServer({ env: { ...env, THROWDOWN_RATE_LIMITS: ' OFF ' } }));
  const { ada } = await seatTwo(server, { listed: true });
  await seatTwo(server, { listed: true, name: 'ZOE' });
  expect((await http(server, '/api/live')).body.rooms).toMatchObject([{ players: [{ name: 'Ada' }, {}] }]);
  expect((await http(server, '/api/server')).body.contact).toBe('a@example.org');
  const answers = await Promise.all(Array.from({ length: 150 }, () => ada.move(1, 'rock')));
  expect(answers.every(({ ok }) => ok)).toBe(true);

  const closed = await closing(spawnServer({ env: { THROWDOWN_LOBBY: 'false' } }));
  expect((await http(closed, '/api/server')).body.lobby).toBe(false);
});

describe('a start that cannot work ends with one line that names the cause and the cure', () => {
  async function refusal(args, env = {}) {
    const flags = [
      '--host',
      '127.0.0.1',
      '--store',
      await NEW_STORE.SQLite(),
      ...(env.PORT ? [] : ['--port', '0']),
      ...args,
    ];
    const { status, stderr } = spawnSync(process.execPath, [EXECUTABLE, 'serve', ...flags], {
      encoding: 'utf8',
      env: { ...process.env, ...env },
      timeout: 30_000,
    });
    expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
    return stderr;
  }

  it('for a switch that is neither on nor off, and a blocklist that is missing', async () => {
    expect(await refusal([], { THROWDOWN_LOBBY: 'of' })).toContain(
      'THROWDOWN_LOBBY is "of". Give on or off.',
    );
    expect(await refusal(['--blocklist', 'no-such-file'])).toContain(
      'The blocklist no-such-file cannot be read',
    );
  });

  it('for a platform that libsql has no build for', async () => {
    const NODE_OPTIONS = `--import=data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'});Object.defineProperty(process,'arch',{value:'arm64'})`;
    expect(await refusal([], { NODE_OPTIONS })).toMatch(/libsql, cannot be loaded on win32 arm64.*redis:/);
  });

  it.each([
    [['--port', '70000'], {}, /--port.*70000.*from 1 to 65535/],
    [[], { PORT: 'abc' }, /PORT.*from 1 to 65535/],
    [['--public-url', 'example.org'], {}, /--public-url.*https:\/\//],
    [[], { TRUST_PROXY: 'true' }, /TRUST_PROXY.*number of proxies/],
    [['--keep-days', '0'], {}, /--keep-days.*above 0/],
    [['--store', 'postgres://127.0.0.1/games'], {}, /cannot be a postgres:\/\/ URL.*redis:\/\//],
    [['--store', 'redis://127.0.0.1:1/games'], {}, /path is the number of a database/],
    [['--store', '127.0.0.1:6379'], {}, /neither a file's path nor a URL.*redis:\/\//],
  ])('%j %j', async (args, env, line) => {
    expect(await refusal(args, env)).toMatch(line);
  });

  it('a port that is taken', async () => {
    const { port } = await closing(spawnServer());
    expect(await refusal(['--port', String(port)])).toMatch(
      new RegExp(`Port ${port} is already in use.*--port`),
    );
  });

  it('a SQLite file that another server has', async () => {
    const first = await closing(spawnServer());
    expect(await refusal(['--store', first.store])).toMatch(/Another server is using .*Redis/);
    expect((await playRound(await seatTwo(first), 'rock', 'paper')).score).toEqual([0, 1]);
  });

  it('a store that cannot be written', async () => {
    const file = await NEW_STORE.SQLite();
    writeFileSync(file, 'notes');
    expect(await refusal(['--store', join(file, 'inside.db')])).toMatch(
      /inside\.db cannot be written.*--store/,
    );
    expect(await refusal(['--store', dirname(file)])).toMatch(/is not a file/);
    expect(await refusal(['--store', file])).toMatch(
      /is damaged or is not a Throwdown store.*Restore a backup/,
    );
    expect([readFileSync(file, 'utf8'), existsSync(`${file}.lock`)]).toEqual(['notes', false]);
  });

  it('a Redis that is not there, without its password', async () => {
    const line = await refusal(['--store', `redis://:hunter2@127.0.0.1:${await freePort()}`]);
    expect(line).toMatch(/Redis at redis:\/\/127\.0\.0\.1:\d+ cannot be used.*ECONNREFUSED.*Start it/);
    expect(line).not.toContain('hunter2');
  });
});
