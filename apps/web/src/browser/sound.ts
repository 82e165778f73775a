import { preferences } from './preferences.svelte.ts';

/** Pitches in hertz, the seconds from one to the next, and a vibration's pattern in milliseconds. */
const CUES = {
  join: [[523, 784], 0.1, [40, 60, 40]],
  lock: [[660], 0.06, [15]],
  pump: [[165, 165, 165], 0.24, []],
  win: [[659, 988], 0.09, [30, 40, 30]],
  loss: [[311, 233], 0.12, [90]],
  tie: [[440, 440], 0.09, [20]],
  victory: [[523, 659, 784, 1047, 784, 1047], 0.11, [60, 50, 60, 50, 160]],
  defeat: [[392, 349, 311, 262], 0.17, [220]],
} satisfies Record<string, [number[], number, number[]]>;

export type Cue = keyof typeof CUES;

/** Longer than any cue. */
const STALE_MS = 1500;

let audio: AudioContext | undefined;
let playing: GainNode | undefined;

// Safari starts sound only during a gesture, and stops it again for a call or a locked screen. Most cues come from the
// network, so every gesture starts it for them. iOS sends no click for a tap beside the controls.
for (const gesture of ['click', 'touchend', 'keydown']) addEventListener(gesture, startAudio);

function startAudio(): AudioContext | null {
  if (!preferences.sound || !('AudioContext' in window)) return null;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  return audio;
}

/** Plays a cue, in place of any that is still sounding. */
export function play(cue: Cue): void {
  // Browsers refuse sound and vibration until the page has been touched.
  const activation = navigator.userActivation as UserActivation | undefined;
  if (!preferences.sound || activation?.hasBeenActive === false) return;
  const [pitches, step, vibration] = CUES[cue];
  if ('vibrate' in navigator) navigator.vibrate(vibration);
  const context = startAudio();
  if (context === null) return;
  playing?.disconnect();
  const output = (playing = new GainNode(context, { gain: 0.18 }));
  output.connect(context.destination);
  // A cue that could not sound in its time must not sound at the next gesture.
  setTimeout(() => output.disconnect(), STALE_MS);
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * step;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const fade = new GainNode(context);
    fade.gain.setTargetAtTime(0, start + 0.03, 0.04);
    tone.connect(fade).connect(output);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}
