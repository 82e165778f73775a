import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { RULE_SETS } from '@throwdown/rules';
import { describe, expect, it, vi } from 'vitest';
import { Pipe } from '../terminal/pipe.ts';
import { match } from './match.ts';
import { play } from './play.ts';

vi.stubEnv('NO_COLOR', '1');

const botThatPicks = (picks) => ({ choose: () => picks.shift(), observe: vi.fn() });

/** The lines that a game prints when it is given these answers, which are separated by commas. */
async function linesFrom(game, answers) {
  const output = new PassThrough();
  const input = Readable.from([Buffer.from(answers.replaceAll(',', '\n'))]);
  await game(new Pipe(new AbortController().signal, input, output));
  return (await text(output.end())).split('\n').filter((line) => line !== '');
}

describe('the quick game', () => {
  const played = (answers, picks, bot = botThatPicks(picks)) =>
    linesFrom((terminal) => play(terminal, RULE_SETS.classic, bot), answers);

  it('scores r, p, s, p, r against paper, rock, paper, scissors, scissors as 3 out of 5', async () => {
    const lines = await played('r,y,p,y,s,y,p,y,r,n', ['paper', 'rock', 'paper', 'scissors', 'scissors']);
    expect(lines[0]).toBe('WELCOME TO PAPER-ROCK-SCISSORS!');
    expect(lines.slice(7, 12)).toEqual([
      "Choose Weapon ('R', 'P', or 'S'): ",
      'Player Picked: ROCK',
      'Computer Picked: PAPER',
      'COMPUTER WINS: PAPER WRAPS ROCK',
      "PLAY AGAIN? ('Y' or 'N'): ",
    ]);
    expect(lines.filter((line) => line.includes('WINS'))).toEqual([
      'COMPUTER WINS: PAPER WRAPS ROCK',
      'PLAYER WINS: PAPER WRAPS ROCK',
      'PLAYER WINS: SCISSORS CUTS PAPER',
      'COMPUTER WINS: SCISSORS CUTS PAPER',
      'PLAYER WINS: ROCK BLUNTS SCISSORS',
    ]);
    expect(lines.slice(-2)).toEqual(['You won 3 out of 5 game(s)!', 'THANKS FOR PLAYING!']);
  });

  it('counts a tie as a game, and a mistake as none', async () => {
    const lines = await played('x,,r,maybe,n', ['rock']);
    expect(lines).toContain('TIE');
    expect(lines).toContain('Type y for yes or n for no.');
    expect(lines).toContain('You won 0 out of 1 game(s)!');
  });

  it.each(['p,q', 'p,y,QUIT', 'p', 'p,y'])('ends with the tally after %s', async (answers) => {
    const lines = await played(answers, ['rock', 'rock']);
    expect(lines.slice(-2)).toEqual(['You won 1 out of 1 game(s)!', 'THANKS FOR PLAYING!']);
  });

  it('tells the bot of each finished round, its own move first', async () => {
    const bot = botThatPicks(['rock', 'rock']);
    await played('p,y', null, bot);
    expect(bot.observe.mock.calls).toEqual([['rock', 'paper']]);
  });
});

describe('the match', () => {
  const played = (answers, picks = []) => {
    const options = {
      rules: RULE_SETS['lizard-spock'],
      bot: botThatPicks(picks),
      strategy: 'random',
      names: [],
    };
    return linesFrom((terminal) => match(terminal, options), answers);
  };

  it('asks its questions in order, and plays exactly that many rounds', async () => {
    const lines = await played('1,Ada,3,n,sp,l,p,r', ['rock', 'scissors', 'spock']);
    expect(lines.slice(2, 7)).toEqual([
      'How many players (1 or 2)? ',
      "Player 1, what's your name? ",
      'Your opponent is the random bot "Robot".',
      'How many rounds? ',
      'Review the rules (y or n)? ',
    ]);
    expect(lines.slice(9, 14)).toEqual([
      'Ada, your move: ',
      'Ada picked Spock.',
      'Robot picked rock.',
      'Spock vaporizes rock.',
      'Ada wins this round!',
    ]);
    expect(lines.slice(-3)).toEqual(['Ada: 2', 'Robot: 1', 'Ada wins the match!']);
  });

  it('can be drawn, and lets people be called Robot, McCoy or q', async () => {
    const lines = await played('2, Robot ,McCoy,1,n,r,r');
    expect(lines.slice(-4)).toEqual(['Tie!', 'Robot: 0', 'McCoy: 0', 'Tie game!']);
    expect((await played('2,q,Quit,1,n,r,l')).at(-1)).toBe('q wins the match!');
  });

  it('tells a person named Robot from the bot', async () => {
    const lines = await played('1,Robot,1,n,p', ['rock']);
    expect(lines.slice(-3)).toEqual(['Robot: 1', 'Robot (bot): 0', 'Robot wins the match!']);
  });

  it.each([
    ['OKAY', 10],
    ['no', 0],
  ])('answers %j about the rules with %i of them', async (answer, count) => {
    const lines = await played(`1,Ada,1,${answer}`);
    expect(lines.filter((line) => line.startsWith('  '))).toHaveLength(count);
  });

  it('asks again until each answer is valid', async () => {
    const lines = await played('3,2,,Ada,Bob,0,1,n,s,sc,x,p');
    expect(lines).toContain('Type 1 or 2.');
    expect(lines).toContain('A name needs at least one character.');
    expect(lines).toContain('Type a whole number of at least 1.');
    expect(lines.at(-1)).toBe('Ada wins the match!');
  });

  it.each([
    ['q', ['No rounds were played.']],
    ['2,Ada,Bob,q', ['Stopped after 0 rounds.', 'Ada: 0', 'Bob: 0']],
    ['2,Ada,Bob,5,quit', ['Stopped after 0 rounds.', 'Ada: 0', 'Bob: 0']],
    ['2,Ada,Bob,5,n,r,p,r,q', ['Stopped after 1 round.', 'Ada: 0', 'Bob: 1']],
    ['2,Ada,Bob,5,n,r,p', ['Stopped after 1 round.', 'Ada: 0', 'Bob: 1']],
  ])('ends with the tally so far after %s', async (answers, ending) => {
    expect((await played(answers)).slice(-ending.length)).toEqual(ending);
  });
});
