import type { Cue, Outcome, Reaction, Tell } from '@throwdown/bots/tells';
import { moveName } from '@throwdown/rules';
import { number, percent } from '../oracle/numbers.ts';

// Each case is a whole sentence, since languages order and inflect the parts differently.

const REACTIONS: Record<Cue, Record<Reaction, (n: string, of: string) => string>> = {
  any: {
    repeat: (n, of) => `You repeat your move: ${n} times in ${of}.`,
    change: (n, of) => `You change your move: ${n} times in ${of}.`,
    'beat-own': (n, of) => `You play what beats your own last move: ${n} times in ${of}.`,
    'lose-to-own': (n, of) => `You play what your own last move beats: ${n} times in ${of}.`,
    copy: (n, of) => `You copy your opponent’s last move: ${n} times in ${of}.`,
    'beat-theirs': (n, of) => `You play what beats your opponent’s last move: ${n} times in ${of}.`,
    'lose-to-theirs': (n, of) => `You play what your opponent’s last move beats: ${n} times in ${of}.`,
  },
  win: {
    repeat: (n, of) => `After a win you repeat your move: ${n} times in ${of}.`,
    change: (n, of) => `After a win you change your move: ${n} times in ${of}.`,
    'beat-own': (n, of) => `After a win you play what beats your own last move: ${n} times in ${of}.`,
    'lose-to-own': (n, of) => `After a win you play what your own last move beats: ${n} times in ${of}.`,
    copy: (n, of) => `After a win you play what you just beat: ${n} times in ${of}.`,
    'beat-theirs': (n, of) =>
      `After a win you play what beats your opponent’s last move: ${n} times in ${of}.`,
    'lose-to-theirs': (n, of) =>
      `After a win you play what your opponent’s last move beats: ${n} times in ${of}.`,
  },
  loss: {
    repeat: (n, of) => `After a loss you repeat your move: ${n} times in ${of}.`,
    change: (n, of) => `After a loss you change your move: ${n} times in ${of}.`,
    'beat-own': (n, of) => `After a loss you play what beats your own last move: ${n} times in ${of}.`,
    'lose-to-own': (n, of) => `After a loss you play what your own last move beats: ${n} times in ${of}.`,
    copy: (n, of) => `After a loss you play what just beat you: ${n} times in ${of}.`,
    'beat-theirs': (n, of) =>
      `After a loss you play what beats your opponent’s last move: ${n} times in ${of}.`,
    'lose-to-theirs': (n, of) =>
      `After a loss you play what your opponent’s last move beats: ${n} times in ${of}.`,
  },
  tie: {
    repeat: (n, of) => `After a tie you repeat your move: ${n} times in ${of}.`,
    change: (n, of) => `After a tie you change your move: ${n} times in ${of}.`,
    'beat-own': (n, of) => `After a tie you play what beats your own last move: ${n} times in ${of}.`,
    'lose-to-own': (n, of) => `After a tie you play what your own last move beats: ${n} times in ${of}.`,
    copy: (n, of) => `After a tie you copy your opponent’s last move: ${n} times in ${of}.`,
    'beat-theirs': (n, of) =>
      `After a tie you play what beats your opponent’s last move: ${n} times in ${of}.`,
    'lose-to-theirs': (n, of) =>
      `After a tie you play what your opponent’s last move beats: ${n} times in ${of}.`,
  },
  double: {
    repeat: (n, of) => `After the same move twice you repeat your move: ${n} times in ${of}.`,
    change: (n, of) => `After the same move twice you change your move: ${n} times in ${of}.`,
    'beat-own': (n, of) =>
      `After the same move twice you play what beats your own last move: ${n} times in ${of}.`,
    'lose-to-own': (n, of) =>
      `After the same move twice you play what your own last move beats: ${n} times in ${of}.`,
    copy: (n, of) => `After the same move twice you copy your opponent’s last move: ${n} times in ${of}.`,
    'beat-theirs': (n, of) =>
      `After the same move twice you play what beats your opponent’s last move: ${n} times in ${of}.`,
    'lose-to-theirs': (n, of) =>
      `After the same move twice you play what your opponent’s last move beats: ${n} times in ${of}.`,
  },
};

const AFTER_OUTCOME: Record<Outcome, (move: string, n: string, of: string) => string> = {
  win: (move, n, of) => `After a win you play ${move}: ${n} times in ${of}.`,
  loss: (move, n, of) => `After a loss you play ${move}: ${n} times in ${of}.`,
  tie: (move, n, of) => `After a tie you play ${move}: ${n} times in ${of}.`,
};

const REACTION_CURES: Record<Reaction, (share: string) => string> = {
  repeat: (share) => `Repeat your move only about ${share} of the time.`,
  change: (share) => `Let your move repeat about ${share} of the time.`,
  'beat-own': (share) => `Play what beats your own last move only about ${share} of the time.`,
  'lose-to-own': (share) => `Play what your own last move beats only about ${share} of the time.`,
  copy: (share) => `Copy your opponent’s last move only about ${share} of the time.`,
  'beat-theirs': (share) => `Play what beats your opponent’s last move only about ${share} of the time.`,
  'lose-to-theirs': (share) => `Play what your opponent’s last move beats only about ${share} of the time.`,
};

export function describeHabit({ habit, count, total }: Tell): string {
  const [n, of] = [number(count), number(total)];
  if (habit.kind === 'reaction') return REACTIONS[habit.after][habit.reaction](n, of);
  if (habit.kind === 'cycle')
    return `You repeat yourself every ${number(habit.moves.length)} rounds: ${n} times in ${of}.`;
  const move = moveName(habit.move);
  switch (habit.kind) {
    case 'favourite':
      return `You favour ${move}: ${n} times in ${of}.`;
    case 'avoided':
      return count === total
        ? `You never play ${move}: not once in ${of} rounds.`
        : `You avoid ${move}: only ${number(total - count)} of ${of} rounds.`;
    case 'opening':
      return `You open a match with ${move}: ${n} times in ${of}.`;
    case 'after-outcome':
      return AFTER_OUTCOME[habit.after](move, n, of);
    case 'after-moves': {
      const [first, second] = habit.after.map(moveName);
      return second === undefined
        ? `After ${first} you play ${move}: ${n} times in ${of}.`
        : `After ${first} then ${second} you play ${move}: ${n} times in ${of}.`;
    }
  }
}

/** How to stop a habit. It is shown right under the habit, and so need not say again when that shows. */
export function describeCure({ habit, cure }: Tell): string {
  if (habit.kind === 'cycle') {
    const moves = new Intl.ListFormat(document.documentElement.lang, { type: 'unit' }).format(
      habit.moves.map(moveName),
    );
    return `Your cycle is ${moves}. Break it by picking without a thought for your last few moves.`;
  }
  if (cure.share < 0.005) return 'Stop altogether: perfect play never does that.';
  const share = percent(cure.share);
  if (habit.kind === 'reaction') return REACTION_CURES[habit.reaction](share);
  const move = moveName(habit.move);
  if (habit.kind === 'avoided') return `Bring ${move} back: play it about ${share} of the time.`;
  if (habit.kind === 'favourite') return `Play ${move} only about ${share} of the time.`;
  return `At that point, play ${move} only about ${share} of the time.`;
}
