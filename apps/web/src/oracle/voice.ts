import type { Round, View } from '@throwdown/protocol';
import { isChallenge } from './challenge.ts';
import { readingsOf, stretchOf, type Reading } from './reading.ts';

export type Mood = 'watching' | 'keen' | 'smug' | 'puzzled' | 'startled' | 'thinking' | 'beaten';

export interface Remark {
  mood: Mood;
  line: string;
}

/** How many of the latest rounds Oracle's mood follows. */
const RECENT = 5;

/** The values of `gripOf` at which its mood turns. */
const [MISLED, READING, SURE] = [-0.04, 0.06, 0.3];

/** Lines take turns by room and round, so that everybody in the room and in the replay reads the same one. */
const LINES = {
  undecided: ['Everybody gets one secret.', 'I am keeping an open mind.', 'You could be anybody.'],
  right: [
    'Noted.',
    'A small clue. I collect them.',
    'That could be luck. Mine.',
    'Do go on.',
    'One for my notes.',
    'A hunch. I have more.',
    'I try not to gloat this early.',
  ],
  wrong: [
    'Hm. Noted anyway.',
    'I am only warming up.',
    'Interesting choice.',
    'That goes in the file.',
    'Wrong, but informed.',
    'Even I have to practise.',
    'Enjoy it.',
  ],
  keenRight: [
    'You are coming into focus.',
    'There it is again.',
    'I am starting to like you.',
    'A shape is forming.',
    'How considerate.',
  ],
  keenWrong: [
    'A detour. You will be back.',
    'Nice try. I mean that.',
    'A rounding error.',
    'I shall allow that one.',
  ],
  smugRight: [
    'I could play your side too.',
    'Take your time. I already have.',
    'Like a large-print book.',
    'Do stop me if I bore you.',
    'So reliable. Never change.',
    'I hardly need the crystal.',
    'We have done this before.',
  ],
  puzzledRight: ['At last.', 'I needed that.', 'So you are in there somewhere.'],
  puzzledWrong: [
    'Are you using a die?',
    'The crystal needs a polish.',
    'This is not in my notes.',
    'I was told people were easy.',
    'Stop that.',
  ],
  startled: ['Oh. That is new.', 'We had an arrangement.', 'I had already written it down.'],
  wasted: ['I knew, and gambled anyway.', 'Right, and nothing to show for it.'],
} satisfies Record<string, string[]>;

/** What Oracle says, and how it looks, after the last of `rounds`. */
export function remarkOn(view: View, rounds: readonly Round[]): Remark {
  const readings = readingsOf(rounds.slice(-RECENT));
  const latest = readings.at(-1);
  if (view.phase.kind === 'over') return farewell(view.phase, gripOf(readingsOf(rounds)));
  if (!latest) return greeting(view);

  const say = (mood: Mood, lines: string[]): Remark => ({
    mood,
    line: lines[(latest.round + view.match + view.id.charCodeAt(0)) % lines.length] ?? '',
  });
  const grip = gripOf(readings);
  if (latest.wasRight === null) return say('watching', LINES.undecided);
  if (latest.wasRight) {
    if (rounds.at(-1)?.winner === 0) return say('puzzled', LINES.wasted);
    if (grip > SURE) return say('smug', LINES.smugRight);
    if (grip > READING) return say('keen', LINES.keenRight);
    return say('watching', grip < MISLED ? LINES.puzzledRight : LINES.right);
  }
  if (grip > READING && latest.chance < latest.blind / 2) return say('startled', LINES.startled);
  if (grip > READING) return say('keen', LINES.keenWrong);
  return grip < MISLED ? say('puzzled', LINES.puzzledWrong) : say('watching', LINES.wrong);
}

/** 0 where Oracle did as well as a blind guess, 1 where it was sure and right, and below 0 where it was misled. */
function gripOf(readings: readonly Reading[]): number {
  const blind = readings[0]?.blind;
  return blind === undefined ? 0 : (stretchOf(readings).chance - blind) / (1 - blind);
}

function greeting(view: View): Remark {
  if (view.match > 1) return { mood: 'keen', line: 'Again? I have kept my notes.' };
  if (view.remembered) return { mood: 'keen', line: 'You again. I kept notes.' };
  if (isChallenge(view)) return { mood: 'watching', line: 'We have never met. That will not last.' };
  return { mood: 'watching', line: 'I know nothing about you. Yet.' };
}

function farewell({ winner, why }: View['phase'] & { kind: 'over' }, grip: number): Remark {
  if (winner === 0) {
    const line =
      grip > READING
        ? 'I read you, and still I lost. Tell nobody.'
        : 'I did not see that coming. Tell nobody.';
    return { mood: 'beaten', line };
  }
  if (winner === null) return { mood: 'puzzled', line: 'A draw. I shall call it research.' };
  if (why !== 'score') return { mood: 'keen', line: 'Leaving? I had more to say about you.' };
  if (grip > READING) return { mood: 'smug', line: 'It was all there in your hand.' };
  return { mood: 'watching', line: 'Mostly luck. I shall take the credit anyway.' };
}
