import { secondsLeft, type RoomState } from '@throwdown/client';
import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 200;

/** Whatever calls this is drawn again on each tick. The timer runs only while something does. */
const followTicks = createSubscriber((tick) => {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
});

/** What is left of a view's `msLeft` or `claimInMs`, in whole seconds and as in "0:07" or "1:00:00". */
export function countdown(ms: number, state: Pick<RoomState, 'viewAt'>): { seconds: number; digits: string } {
  followTicks();
  const seconds = secondsLeft(ms, state);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return { seconds, digits: `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}` };
}
