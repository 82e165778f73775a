import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { KeptSeats, stateFolder } from './kept-seats.ts';

const room = 'k7m2xq9dfa';
const seat = {
  room,
  servers: ['http://localhost:3000', 'http://10.0.0.7:3000'],
  name: 'Ada',
  key: 'a'.repeat(24),
};

function withOneSeat() {
  const folder = mkdtempSync(join(tmpdir(), 'throwdown-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const seats = new KeptSeats(folder);
  seats.keep(seat);
  return { seats, file: join(folder, readdirSync(folder)[0]) };
}

it("finds a seat under each of its server's addresses, and under no other", () => {
  const { seats } = withOneSeat();
  const keysAt = (server) => seats.at({ server, room }).map(({ key }) => key);
  expect(keysAt('http://127.0.0.1:3000')).toEqual([seat.key]);
  expect(keysAt('http://10.0.0.7:3000')).toEqual([seat.key]);
  expect(keysAt('http://localhost:3001')).toEqual([]);
  expect(keysAt('https://example.org')).toEqual([]);
});

it.skipIf(process.platform === 'win32')('lets only its owner read a key', () => {
  expect(statSync(withOneSeat().file).mode & 0o777).toBe(0o600);
});

it.each([JSON.stringify({ ...seat, format: 2 }), '{"form'])(
  'refuses the file %s, and leaves it alone',
  (text) => {
    const { seats, file } = withOneSeat();
    writeFileSync(file, text);
    expect(() => seats.at({ server: seat.servers[0], room })).toThrow(`${file} is damaged, or from a newer`);
    expect(readFileSync(file, 'utf8')).toBe(text);
  },
);

it.each([
  ['linux', {}, '/home/ada/.local/state'],
  ['linux', { XDG_STATE_HOME: '/state' }, '/state'],
  ['linux', { XDG_STATE_HOME: 'relative' }, '/home/ada/.local/state'],
  ['darwin', {}, '/home/ada/Library/Application Support'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local'],
])('on %s with %j keeps its state in %s', (platform, env, folder) => {
  expect(stateFolder(env, platform, '/home/ada')).toBe(join(folder, 'throwdown'));
});

it('refuses a file that was saved again in Windows-1252', () => {
  const { seats, file } = withOneSeat();
  writeFileSync(file, readFileSync(file, 'utf8').replace('Ada', 'Zoë'), 'latin1');
  expect(() => seats.at({ server: seat.servers[0], room })).toThrow(`${file} is not valid UTF-8`);
});
