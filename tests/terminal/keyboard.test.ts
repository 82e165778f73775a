import { describe, expect, it } from 'vitest';
import { lacksPty, shell, throwdown } from './throwdown.ts';

const [UP, BACKSPACE, CTRL_C, CTRL_D, CTRL_L, CTRL_U, CTRL_Z] = ['\x1b[A', ...'\x7f\x03\x04\x0c\x15\x1a'];

const inPty = (command, env = { NO_COLOR: '1' }) => throwdown(command.split(' '), { pty: true, env });
const TWO_PLAYERS = 'match --name Ada --name Bob --rounds 1';

describe.skipIf(lacksPty())('in a pseudo-terminal', () => {
  it('shows not one byte of a hidden move, however it is edited', async () => {
    const game = inPty(`${TWO_PLAYERS} --no-review`);
    await game.sees('Ada, your move (hidden): ');
    game.type(`rock${CTRL_U}lizarx${BACKSPACE}d${CTRL_L}\r`);
    expect(await game.sees('Bob, your move (hidden): ')).toBe('\r\nBob, your move (hidden): ');
    game.type(`${UP}\r`);
    expect(await game.sees('(hidden): ')).toMatch(/^\r\nThat is not a move\./);
    game.type('sp\r');
    expect(await game.sees('Ada picked lizard.')).toBe('\r\nAda picked lizard.');
    await game.sees('Ada wins the match!');
    expect((await game.ended).code).toBe(0);
  });

  it('hides a move that is typed ahead of its question, and shows the other answers', async () => {
    const game = inPty('match --name Ada --name Bob');
    await game.sees('How many rounds? ');
    game.type('1\rnope\rspock\r');
    const screen = await game.sees('Bob, your move');
    expect(screen).toMatch(/^1\r+\nReview the rules \(y or n\)\? nope\r\n/);
    expect(screen).toMatch(/Ada, your move \(hidden\): \r\nBob, your move$/);
    expect(screen).not.toContain('spock');
  });

  it.each([
    ['Ctrl-C', CTRL_C],
    ['Ctrl-D', CTRL_D],
  ])('ends with the tally at %s', async (_, key) => {
    const game = inPty('play');
    await game.sees("'S'): ");
    game.type('rock\r');
    expect(await game.sees('PLAY AGAIN?')).toMatch(/^rock\r+\nPlayer Picked: ROCK/);
    game.type(key);
    const { code, stdout } = await game.ended;
    expect(code).toBe(0);
    expect(stdout).toMatch(/out of 1 game\(s\)!\r\nTHANKS FOR PLAYING!\r\n$/);
  });

  it('gives the shell back at Ctrl-Z, even from a pipeline, and asks again after fg', async () => {
    const terminal = shell();
    terminal.type(`"$NODE" "$THROWDOWN" ${TWO_PLAYERS} --no-review | cat\r`);
    await terminal.sees('Ada, your move (hidden): ');
    terminal.type(CTRL_Z);
    await terminal.sees('Stopped');
    terminal.type('fg\r');
    await terminal.sees('Ada, your move (hidden): ');
    terminal.type('lizard\r');
    expect(await terminal.sees('Bob, your move')).toBe('\r\nBob, your move');
  });

  it('keeps a move hidden after a Ctrl-Z that no shell is there to take', async () => {
    const game = inPty(`${TWO_PLAYERS} --no-review`);
    await game.sees('Ada, your move (hidden): ');
    game.type(CTRL_Z);
    await game.sees('Ada, your move (hidden): ');
    game.type('lizard\r');
    expect(await game.sees('Bob, your move')).toBe('\r\nBob, your move');
  });

  it('has colour, but not under NO_COLOR', async () => {
    expect(await inPty('play', {}).sees('Choose Weapon')).toContain('\x1b[1mWELCOME');
    expect(await inPty('play').sees('Choose Weapon')).not.toContain('\x1b');
  });
});
