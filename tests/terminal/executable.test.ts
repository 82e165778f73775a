import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { converse, ROOT, testFolder, throwdown } from './throwdown.ts';

const picksIn = ({ stdout }) => stdout.match(/(?<=Computer Picked: )\w+/g);

it('prints its version', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await throwdown(['--version']).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

it('lists each game in its help, and the docs explain each flag', async () => {
  const { code, stdout } = await throwdown(['--help']).ended;
  expect(code).toBe(0);
  const docs = ['terminal', 'writing-a-bot', 'league']
    .map((page) => readFileSync(join(ROOT, `docs/${page}.md`), 'utf8'))
    .join();
  const commands = ['play', 'match', 'new', 'join', 'watch', 'bot', 'league'];
  for (const command of commands) expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  for (const help of await Promise.all(commands.map((command) => throwdown([command, '--help']).ended)))
    for (const flag of help.stdout.match(/--[a-z-]+/g)) expect(docs).toContain(flag);
});

it.each([
  ['play --sed 1', "unknown option '--sed'"],
  ['paly', "unknown command 'paly'"],
  ['play --rules chess', 'Type classic, lizard-spock, well, seven or the path of a rules file.'],
  ['join 123456', "needs its server's address"],
  ['play --seed 1.5', 'Type a whole number'],
  ['match --rounds 0', 'at least 1'],
  ['match --players 2 --bot oracle', '--bot is for one player'],
  ['match --players 1 --name A --name B', 'more names than players'],
  ['new localhost --open --rounds 3', 'cannot be used with'],
  ['new localhost --clock 2', 'from 3 to 86400'],
  ['new localhost --clock 10 --bot robot', 'cannot be used with'],
  ['new localhost/r/k7m2xq9dfa', 'Use throwdown join'],
  ['new ftp://localhost', "not a server's address"],
  ['league oracle', 'at least two bots'],
  ['league oracle nobody.py', 'nobody.py is not a file'],
  ['league oracle robot --csv no/such/folder.csv', 'cannot be written'],
  ['league oracle robot --csv ada.py', 'would overwrite the program'],
  ['join', "missing required argument 'link'"],
  ['join localhost:3000 12345', "a room's code or a party's PIN"],
  ['watch localhost:3000/p/k7m2xq9dfa', 'a link to a party'],
  ['join k7m2xq9dfa', 'not a link to a room'],
])('refuses `%s` in one line', async (command, cause) => {
  const { code, stdout, stderr } = await throwdown(command.split(' ')).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^throwdown: .*\n$/);
  expect(stderr).toContain(cause);
});

describe('the console games', () => {
  it('run with the server and Socket.IO taken out of the package', async () => {
    const folder = testFolder();
    const files = readdirSync(join(ROOT, 'dist')).filter((file) => file.endsWith('.js'));
    // The server's defaults stay, because `serve --help` shows them.
    const offline = files.filter(
      (file) =>
        !/node_modules\/(socket|engine)\.io|apps\/server\/(?!src\/defaults\.ts)/.test(
          readFileSync(join(ROOT, 'dist', file), 'utf8'),
        ),
    );
    expect(offline.length).toBeLessThan(files.length);
    for (const file of offline) cpSync(join(ROOT, 'dist', file), join(folder, file));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');

    const run = (command, keys) =>
      converse([process.execPath, join(folder, 'throwdown.js'), command]).finish(keys);
    expect((await run('play', 'r\nn\n')).stdout).toContain('out of 1 game(s)!');
    expect((await run('match', '2\nAda\nBob\n1\nn\nr\nl\n')).stdout).toContain('Ada wins the match!');
  });

  it('drop none of 30,000 piped rounds, pick evenly, and print no control codes', async () => {
    const game = await throwdown(['play', '--seed', '1']).finish(`\uFEFF${'R\r\n yes \r\n'.repeat(30_000)}`);
    const wins = picksIn(game).filter((pick) => pick === 'SCISSORS').length;
    expect(game.stdout.slice(-100)).toContain(`You won ${wins} out of 30000 game(s)!`);
    // Four standard deviations.
    expect(Math.abs(wins - 10_000)).toBeLessThan(327);
    expect(game.stdout.includes('\x1b')).toBe(false);
  });

  it('repeat themselves under one seed, and not under another', async () => {
    const picks = async (seed) =>
      picksIn(await throwdown(['play', '--seed', seed]).finish('r\ny\n'.repeat(20)));
    const [first, same, other] = await Promise.all(['7', '7', '8'].map(picks));
    expect(same).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('ask nothing that flags have answered, and let Oracle punish a habit', async () => {
    const flags = '--name Ada --rounds 50 --no-review --bot Oracle --rules classic --seed 1';
    const { stdout } = await throwdown(['match', ...flags.split(' ')]).finish('r\n'.repeat(50));
    expect(stdout).not.toContain('?');
    expect(Number(/^Oracle: (\d+)$/m.exec(stdout)[1])).toBeGreaterThan(40);
  });

  it.each([
    ['play', 'r\ny\n'],
    ['match --name Ada --rounds 30 --no-review --rules classic', 'r\n'],
  ])('name Oracle, keep the score and end with the tells in `%s`', async (command, round) => {
    const { stdout } = await throwdown([...command.split(' '), '--bot', 'oracle']).finish(round.repeat(30));
    const scores = stdout.match(/^Score: (You|Ada) \d+, Oracle \d+.*/gm);
    expect(scores).toHaveLength(30);
    expect(scores[29].match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)).toBe(30);
    expect(stdout).toMatch(/Your tells, from 30 rounds against Oracle:\n {2}.*rock/);
  });

  it('show the score between two people when asked to', async () => {
    const { stdout } = await throwdown(['match', '--score']).finish('2\nAda\nBob\n2\nn\nr\nl\np\np\n');
    expect(stdout.match(/^Score.*/gm)).toEqual(['Score: Ada 1, Bob 0', 'Score: Ada 1, Bob 0, 1 tie']);
    expect(stdout).not.toContain('tells');
  });

  it("take a rule set's name with a space in it", async () => {
    expect((await throwdown(['play', '--rules', 'Lizard Spock']).finish()).stdout).toContain('Lizard eats');
  });

  it('refuse a piped name in Windows-1252, with the cause', async () => {
    const { code, stdout, stderr } = await throwdown(['match']).finish(
      Buffer.from('1\nZoë\n1\nn\nr\n', 'latin1'),
    );
    expect(code).toBe(1);
    expect(stderr).toMatch(/^throwdown: The input is not valid UTF-8.*\n$/);
    expect(stdout).not.toContain('Zo');
  });

  it('end with the tally at SIGINT, while the pipe is still open', async () => {
    const game = throwdown(['play']);
    game.type('r\n');
    await game.sees('PLAY AGAIN?');
    game.child.kill('SIGINT');
    expect(await game.ended).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('out of 1 game(s)!'),
      stderr: '',
    });
  });

  it('stop quietly when their reader has gone', async () => {
    const game = throwdown(['play']);
    await game.sees('Choose Weapon');
    game.child.stdout.destroy();
    game.type('r\ny\n'.repeat(100));
    expect(await game.ended).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('throwdown bot', () => {
  it('answers each choose at once, learns, and prints nothing else', async () => {
    const bot = throwdown(['bot', '--rules', 'lizard-spock', '--seed', '3']);
    const moves = [];
    for (let round = 0; round < 40; round++) {
      bot.type('choose\r\n');
      moves.push((await bot.sees('\n')).trim());
      bot.type(`observe ${moves.at(-1)} spock\n`);
    }
    expect(moves.slice(-20).filter((move) => ['paper', 'lizard'].includes(move)).length).toBeGreaterThan(17);
    expect(await bot.finish()).toEqual({ code: 0, stdout: `${moves.join('\n')}\n`, stderr: '' });
  });

  it('prints its forecast as JSON, which changes none of its moves', async () => {
    const linesFor = async (round) =>
      (await throwdown(['bot', '--seed', '1']).finish(round.repeat(20))).stdout.trim().split('\n');
    const lines = await linesFor('forecast\nchoose\nFORECAST\nobserve paper rock\n');
    expect(lines.filter((line) => !line.startsWith('{'))).toEqual(
      await linesFor('choose\nobserve paper rock\n'),
    );
    expect(lines.at(-1)).toBe(lines.at(-3));
    const { rock, paper, scissors, ...others } = JSON.parse(lines.at(-1));
    expect(others).toEqual({});
    expect(rock + paper + scissors).toBeCloseTo(1, 9);
    expect(rock).toBeGreaterThan(0.7);
  });

  it("gives even chances as Robot's forecast", async () => {
    const { stdout } = await throwdown(['bot', '--strategy', 'robot']).finish('forecast\n');
    expect(JSON.parse(stdout)).toEqual({ rock: 1 / 3, paper: 1 / 3, scissors: 1 / 3 });
  });

  it('stops at a bad line, without waiting for the end of input', async () => {
    const bot = throwdown(['bot', '--strategy', 'random']);
    bot.type('new\nchoose\nobserve rock lizard\nchoose\n');
    expect(await bot.ended).toEqual({
      code: 1,
      stdout: expect.stringMatching(/^(rock|paper|scissors)\n$/),
      stderr: expect.stringMatching(/^throwdown: Line 3 .*"observe rock lizard".*\n$/),
    });
  });
});
