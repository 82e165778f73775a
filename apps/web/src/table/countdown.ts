import { secondsLeft } from '@throwdown/client';
import { followTicks } from '../browser/now.ts';

/** What is left of a time that arrived at `since`, in whole seconds and as in "0:07" or "1:00:00". */
export function countdown(ms: number, since: number): { seconds: number; digits: string } {
  followTicks();
  const seconds = secondsLeft(ms, since);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return { seconds, digits: `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}` };
}
