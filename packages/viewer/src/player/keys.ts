import { pan, zoomBy } from './model/camera.ts';
import {
  jumpToEvent,
  type State,
  select,
  selectNext,
  step,
  takeCamera,
  toggleMode,
  togglePlay,
} from './model/state.ts';

/** An arrow moves the view by this share of its height. */
const NUDGE = 1 / 8;

function nudge(state: State, dx: number, dy: number): void {
  takeCamera(state);
  pan(state.camera, dx * NUDGE * state.camera.height, dy * NUDGE * state.camera.height);
}

/** By `KeyboardEvent.key`, so that they are where any layout prints them. */
const KEYS: Readonly<Record<string, (state: State) => void>> = {
  ' ': togglePlay,
  ',': (state) => step(state, -1),
  '.': (state) => step(state, 1),
  '[': (state) => jumpToEvent(state, -1),
  ']': (state) => jumpToEvent(state, 1),
  '+': ({ camera }) => zoomBy(camera, 1),
  '=': ({ camera }) => zoomBy(camera, 1),
  '-': ({ camera }) => zoomBy(camera, -1),
  n: (state) => selectNext(state, 1),
  p: (state) => selectNext(state, -1),
  f: (state) => toggleMode(state, 'follow'),
  a: (state) => toggleMode(state, 'auto'),
  escape: (state) => select(state, undefined),
  arrowleft: (state) => nudge(state, -1, 0),
  arrowright: (state) => nudge(state, 1, 0),
  arrowup: (state) => nudge(state, 0, -1),
  arrowdown: (state) => nudge(state, 0, 1),
};

/** Keys that the focused control needs for itself. */
function isTaken(key: string, target: EventTarget | null): boolean {
  if (target instanceof HTMLSelectElement) return true;
  if (target instanceof HTMLInputElement) return key.startsWith('arrow');
  return target instanceof HTMLButtonElement && key === ' ';
}

export function pressKey(state: State, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  // Ctrl with Alt is AltGr, which some layouts need for brackets.
  const isShortcut =
    event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && key.startsWith('arrow'));
  if (isShortcut || !Object.hasOwn(KEYS, key) || isTaken(key, event.target)) return;
  event.preventDefault();
  KEYS[key](state);
}
