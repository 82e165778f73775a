import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startTestServer } from '../support/servers.ts';
import { closing, connect, http, makeRoom, seatTwo } from '../support/table.ts';
import { ROOT, testFolder, throwdown } from './throwdown.ts';

/** Three rounds against Oracle, and a rematch that has only begun. */
async function playedRoom() {
  const server = await closing(startTestServer());
  const { room, key } = await makeRoom(server, {
    opponent: 'adaptive',
    format: { kind: 'rounds', rounds: 3 },
  });
  const ada = await connect(server, { room, key });
  for (const round of [1, 2, 3]) await ada.move(round, 'rock');
  await ada.send('rematch', { match: 1 });
  return { server, room, transcript: (await http(server, `/api/rooms/${room}/matches/1`)).body };
}

function verifyFile(contents) {
  const path = join(testFolder(), 'match.json');
  writeFileSync(path, contents);
  return throwdown(['verify', path]).ended;
}

const refusal = (cause) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^throwdown: .*${cause}.*\n$`)),
});

it("checks every match behind a room's link, and one behind a replay's or a transcript's", async () => {
  const { server, room } = await playedRoom();
  const matchesAt = async (path) => {
    const { code, stdout } = await throwdown(['verify', server.url + path]).ended;
    expect(code).toBe(0);
    return stdout.match(/(?<=^OK Room \w+, match )\d(?=: the commitments)/gm);
  };
  expect(await matchesAt(`/r/${room}`)).toEqual(['1', '2']);
  expect(await matchesAt(`/r/${room}/replay/2`)).toEqual(['2']);
  expect(await matchesAt(`/api/rooms/${room}/matches/1?from=2`)).toEqual(['1']);
  expect(await throwdown(['verify', `${server.url}/r/${room}/replay/3`]).ended).toEqual(refusal('match'));
});

it('accepts a match between people that was lost on time', async () => {
  const server = await closing(startTestServer());
  const { room, bo } = await seatTwo(server, { moveSeconds: 10 });
  for (const round of [1, 2]) {
    await bo.move(round, 'rock');
    await server.clock.advance(10_000);
  }
  expect(await throwdown(['verify', `${server.url}/r/${room}`]).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2 rounds: Ada 0, Bo 2. Ada stopped playing. Bo wins the match!'),
  });
});

it('reads a transcript however it was saved', async () => {
  const { transcript } = await playedRoom();
  const clean = await verifyFile(JSON.stringify(transcript));
  expect(clean).toMatchObject({ code: 0, stdout: expect.stringContaining('3 rounds: Ada') });
  const windows = `\uFEFF${JSON.stringify(transcript, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(await verifyFile(windows)).toEqual(clean);
  expect(await verifyFile(Buffer.from(windows, 'utf16le'))).toEqual(clean);
  expect(await throwdown(['verify', '-']).finish(windows)).toEqual(clean);
});

it('names the round that was tampered with', async () => {
  const { transcript } = await playedRoom();
  const { moves } = transcript.rounds[1];
  for (const move of [moves[1] === 'rock' ? 'paper' : 'rock', 'dynamite']) {
    moves[1] = move;
    expect(await verifyFile(JSON.stringify(transcript))).toEqual(refusal('Round 2 is wrong'));
  }
});

it('says who the seats are when a verdict is wrong', async () => {
  const { transcript } = await playedRoom();
  transcript.rounds[0].winner = transcript.rounds[0].winner === 0 ? 1 : 0;
  expect(await verifyFile(JSON.stringify(transcript))).toEqual(
    refusal('Seat 0 is Ada, and seat 1 is Oracle'),
  );
});

it.each([
  ['is empty', '', 'cannot be read as JSON'],
  ['is a web page', '<!doctype html>\n\x1b[2J', 'cannot be read as JSON'],
  ['is in Windows-1252', Buffer.from('{"name":"Zoë"}', 'latin1'), 'match.json is not valid UTF-8'],
  ['is other JSON', '[]', 'is not a transcript'],
  ['is in a later format', '{ "format": 2 }', 'the only transcript format'],
  ['is too large', ' '.repeat(20_000_001), 'larger than any transcript'],
])('refuses a file that %s', async (_, contents, cause) => {
  expect(await verifyFile(contents)).toEqual(refusal(cause));
});

it('refuses what is neither a file nor a link', async () => {
  for (const source of ['nothing.json', testFolder()])
    expect(await throwdown(['verify', source]).ended).toEqual(refusal('neither a file nor a link'));
});

it('calls standard input by a name when it refuses it', async () => {
  expect(await throwdown(['verify', '-']).finish('{}')).toEqual(refusal('The input is not a transcript'));
});

it('has a worked example in the docs that adds up', () => {
  const page = readFileSync(join(ROOT, 'docs/proof.md'), 'utf8');
  const { round, moves, proof } = JSON.parse(/```json\n(.*?)```/s.exec(page)[1]);
  const [, text, printed] = /printf '%s' '(.*)' \| sha256sum\n(\w+)/.exec(page);
  expect(text).toBe(`k7m2xq9dfa:1:${round}:${moves[1]}:${proof.salt}`);
  expect([printed, proof.commitment]).toEqual(Array(2).fill(createHash('sha256').update(text).digest('hex')));
});
