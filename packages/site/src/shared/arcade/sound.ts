import type { Note } from '@retro/boa';

const VOLUME = 0.04;

let audio: AudioContext | undefined;
let voice: OscillatorNode | undefined;

export function silence(): void {
  voice?.stop();
  voice = undefined;
}

/** Plays a tune on one square-wave channel, cutting short the one before. */
export function playTune(notes: readonly Note[]): void {
  silence();
  // Browsers allow no sound before the first key or touch.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const loudness = new GainNode(audio, { gain: 0 });
  voice = new OscillatorNode(audio, { type: 'square' });
  voice.connect(loudness).connect(audio.destination);
  let time = audio.currentTime;
  for (const [hertz, milliseconds] of notes) {
    voice.frequency.setValueAtTime(hertz, time);
    loudness.gain.setValueAtTime(hertz ? VOLUME : 0, time);
    time += milliseconds / 1000;
    loudness.gain.linearRampToValueAtTime(hertz ? VOLUME / 3 : 0, time);
  }
  voice.start();
  voice.stop(time);
}
