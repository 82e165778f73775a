import * as v from 'valibot';
import { repeat } from '../clock.ts';
import { updateNote, type Note } from '../store/note.ts';
import { DAY_MS } from './change.ts';
import type { Services } from './runner.ts';

const FIRST_SWEEP_MS = 60_000;
const SWEEP_MS = 3_600_000;

/** What is swept cannot come back, so a date that has leapt is believed only once it has lasted a day. */
interface Calendar {
  believed: number | null;
  /** When the leap was first seen. */
  leapt: number | null;
}

const CALENDAR: Note<Calendar> = {
  name: 'calendar',
  schema: v.object({ believed: v.nullable(v.number()), leapt: v.nullable(v.number()) }),
  blank: { believed: null, leapt: null },
};

/** Frees the space of expired games every hour, until the returned function is called. */
export function sweepHourly({ store, clock, log }: Services): () => void {
  const readDate = async (): Promise<number> => {
    const { believed } = await updateNote(store, CALENDAR, (calendar) => onDate(calendar, clock.timeOfDay()));
    clock.believedDate = believed ?? 0;
    return Math.min(clock.believedDate, clock.timeOfDay());
  };
  const report = (err: unknown): void => log.error({ err }, 'Expired games could not be removed.');
  // Also now, for a server that never runs for long.
  readDate().catch(report);
  return repeat(
    clock,
    SWEEP_MS,
    () =>
      readDate()
        .then((date) => store.sweep(date))
        .catch(report),
    FIRST_SWEEP_MS,
  );
}

function onDate({ believed, leapt }: Calendar, today: number): Calendar {
  const hasLasted = leapt !== null && today - leapt >= DAY_MS;
  const latest = hasLasted ? leapt : believed;
  const isNear = (date: number | null): boolean => date === null || Math.abs(today - date) < 2 * DAY_MS;
  if (isNear(believed) || isNear(latest)) return { believed: today, leapt: null };
  return { believed: latest, leapt: hasLasted ? today : Math.min(leapt ?? today, today) };
}
