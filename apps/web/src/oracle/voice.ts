import type { Round, View } from '@throwdown/protocol';
import { t } from '../language/t.ts';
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
  undecided: [t('oracle.everybodyGetsOneSecret'), t('oracle.iAmKeepingOpen'), t('oracle.youCouldBeAnybody')],
  right: [
    t('oracle.noted'),
    t('oracle.smallClueICollect'),
    t('oracle.couldLuckMine'),
    t('oracle.doGoOn'),
    t('oracle.oneForMyNotes'),
    t('oracle.hunchIHaveMore'),
    t('oracle.iTryNotGloat'),
  ],
  wrong: [
    t('oracle.hmNotedAnyway'),
    t('oracle.iAmOnlyWarming'),
    t('oracle.interestingChoice'),
    t('oracle.goesFile'),
    t('oracle.wrongButInformed'),
    t('oracle.evenIHavePractise'),
    t('oracle.enjoyIt'),
  ],
  keenRight: [
    t('oracle.youComingIntoFocus'),
    t('oracle.thereItIsAgain'),
    t('oracle.iAmStartingLike'),
    t('oracle.aShapeIsForming'),
    t('oracle.howConsiderate'),
  ],
  keenWrong: [
    t('oracle.detourYouWillBack'),
    t('oracle.niceTryIMean'),
    t('oracle.aRoundingError'),
    t('oracle.iShallAllowOne'),
  ],
  smugRight: [
    t('oracle.iCouldPlayYour'),
    t('oracle.takeYourTimeI'),
    t('oracle.likeLargePrintBook'),
    t('oracle.doStopMeIf'),
    t('oracle.soReliableNeverChange'),
    t('oracle.iHardlyNeedCrystal'),
    t('oracle.weHaveDoneThis'),
  ],
  puzzledRight: [t('oracle.atLast'), t('oracle.iNeededThat'), t('oracle.soYouThereSomewhere')],
  puzzledWrong: [
    t('oracle.youUsingDie'),
    t('oracle.crystalNeedsPolish'),
    t('oracle.thisNotMyNotes'),
    t('oracle.iWasToldPeople'),
    t('oracle.stopThat'),
  ],
  startled: [t('oracle.ohThatIsNew'), t('oracle.weHadAnArrangement'), t('oracle.iHadAlreadyWritten')],
  wasted: [t('oracle.iKnewGambledAnyway'), t('oracle.rightNothingShow')],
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
  if (view.match > 1) return { mood: 'keen', line: t('oracle.againIHaveKept') };
  if (view.remembered) return { mood: 'keen', line: t('oracle.youAgainIKept') };
  if (isChallenge(view)) return { mood: 'watching', line: t('oracle.weHaveNeverMet') };
  return { mood: 'watching', line: t('oracle.iKnowNothingAbout') };
}

function farewell({ winner, why }: View['phase'] & { kind: 'over' }, grip: number): Remark {
  if (winner === 0) {
    const line = grip > READING ? t('oracle.iReadYouStill') : t('oracle.iDidNotSee');
    return { mood: 'beaten', line };
  }
  if (winner === null) return { mood: 'puzzled', line: t('oracle.drawIShallCall') };
  if (why !== 'score') return { mood: 'keen', line: t('oracle.leavingIHadMore') };
  if (grip > READING) return { mood: 'smug', line: t('oracle.wasAllThereYour') };
  return { mood: 'watching', line: t('oracle.mostlyLuckIShall') };
}
