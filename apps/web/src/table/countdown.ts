import { secondsLeft, type RoomState } from '@throwdown/client';
import { followTicks } from '../browser/now.ts';

/** What is left of a view's `msLeft` or `claimInMs`, in whole seconds and as in "0:07" or "1:00:00". */
export function countdown(ms: number, state: Pick<RoomState, 'viewAt'>): { seconds: number; digits: string } {
  followTicks();
  const seconds = secondsLeft(ms, state);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return { seconds, digits: `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}` };
}
