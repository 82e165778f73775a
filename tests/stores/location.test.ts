import { readdirSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { readLocation } from '../../apps/server/src/store/location.ts';
import { readAddress } from '../../apps/server/src/store/redis/address.ts';
import { freePort } from '../support/ports.ts';
import { scratchFolder } from '../support/scratch.ts';
import { EXECUTABLE } from '../support/servers.ts';
import { closing } from '../support/table.ts';

it.each(['"redis://host:1"', "'redis://host:1'", ' redis://host:1\r', '\ufeff" redis://host:1 "\n'])(
  'reads %j as the URL in it',
  (typed) => expect(readLocation(typed)).toEqual({ kind: 'redis', url: 'redis://host:1' }),
);

it.each([
  ...['"redis://host', 'redis://host"', '“redis://host”', '<redis://host>', '`redis://host`', '""', ' '],
  ...[
    'redis:/host',
    'redis:host',
    'redis//host',
    'redis;//host',
    'redis ://host',
    'redis:\\\\host',
    '//host:6379',
  ],
  ...[
    'redis-cluster://host',
    'redis+cluster:host',
    'valkey://host',
    'redis://a:1,b:2',
    'redis://',
    'redis://h:port',
  ],
  ...['redis+cluster://a:1,', 'redis+cluster://a:1/2', 'redis://:50%@host', 'redis://${REDIS_HOST}:6379'],
  ...[
    'redis',
    'localhost',
    '10.0.0.5',
    'cache.example.org',
    'host:6379/0',
    'a:1,b:2',
    '[::1]:6379',
    ':secret@host',
  ],
  ...[
    '$REDIS_URL',
    '${STORE}',
    '%STORE%',
    'THROWDOWN_STORE=redis://host',
    '=games.db',
    '"games.db',
    ':memory:',
  ],
  ...['sqlite:games.db', 'file:///games.db', '~/games.db', 'redis+cluster://:secret@host?keyPrefix=a'],
])('refuses %j, and shows no password', (typed) => {
  const read = () => readAddress(readLocation(typed).url ?? 'redis://it-was-taken-for-a-file');
  expect(read).toThrow(/^(?!.*secret).*(store|Redis)/);
});

it.each([
  ...['games', 'data/throwdown.db', '/var/lib/redis/games', 'C:\\games\\a.db', 'redis.db', './redis'],
  ...[
    'backup-2026-01-05T12:30:00.db',
    "/home/o'brien@corp/games.db",
    'games.2026.01.db',
    'my games (1).sqlite',
  ],
])('takes %j for a file', (path) => expect(readLocation(path)).toEqual({ kind: 'file', path }));

it('opens a file that exists, however odd its name', async () => {
  const folder = scratchFolder();
  await closing({ close: folder.remove });
  const path = `${folder.path}/$\{odd}`;
  expect(() => readLocation(path)).toThrow('neither');
  writeFileSync(path, '');
  expect(readLocation(path)).toEqual({ kind: 'file', path });
});

it('makes no file when the variable holds a URL in quotes', async () => {
  const folder = scratchFolder();
  await closing({ close: folder.remove });
  const { status, stderr } = spawnSync(
    process.execPath,
    [EXECUTABLE, 'serve', '--host', '127.0.0.1', '--port', '0'],
    {
      cwd: folder.path,
      env: { ...process.env, THROWDOWN_STORE: `"redis://127.0.0.1:${await freePort()}"` },
      encoding: 'utf8',
      timeout: 50_000,
    },
  );
  expect([status, stderr, readdirSync(folder.path)]).toEqual([
    1,
    expect.stringContaining('ECONNREFUSED'),
    [],
  ]);
});

it("reads a cluster's nodes, and gives each the password and a name for TLS", () => {
  const address = readAddress('REDISS+Cluster://ada:p%40ss@one.example:7000, [::1],10.0.0.2:7002');
  expect(address.nodes).toEqual(['one.example:7000', '::1:6379', '10.0.0.2:7002']);
  expect(address.place).not.toContain('p%40ss');
  expect(address.optionsFor('two.example:1').tls).toEqual({ servername: 'two.example' });
  expect(address.optionsFor('10.0.0.3:7003')).toMatchObject({
    host: '10.0.0.3',
    port: 7003,
    username: 'ada',
    password: 'p@ss',
    tls: { servername: 'one.example' },
  });
});
