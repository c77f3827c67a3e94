import { pan, zoomBy } from './model/camera.ts';
import {
  jumpToEvent,
  type Show,
  select,
  selectNext,
  step,
  takeCamera,
  toggleMode,
  togglePlay,
} from './model/show.ts';

/** An arrow moves the view by this share of its height. */
const NUDGE = 1 / 8;

function nudge(show: Show, dx: number, dy: number): void {
  takeCamera(show);
  pan(show.camera, dx * NUDGE * show.camera.height, dy * NUDGE * show.camera.height);
}

/** By `KeyboardEvent.key`, so that they are where any layout prints them. */
const KEYS: Readonly<Record<string, (show: Show) => void>> = {
  ' ': togglePlay,
  ',': (show) => step(show, -1),
  '.': (show) => step(show, 1),
  '[': (show) => jumpToEvent(show, -1),
  ']': (show) => jumpToEvent(show, 1),
  '+': ({ camera }) => zoomBy(camera, 1),
  '=': ({ camera }) => zoomBy(camera, 1),
  '-': ({ camera }) => zoomBy(camera, -1),
  n: (show) => selectNext(show, 1),
  p: (show) => selectNext(show, -1),
  f: (show) => toggleMode(show, 'follow'),
  a: (show) => toggleMode(show, 'auto'),
  escape: (show) => select(show, undefined),
  arrowleft: (show) => nudge(show, -1, 0),
  arrowright: (show) => nudge(show, 1, 0),
  arrowup: (show) => nudge(show, 0, -1),
  arrowdown: (show) => nudge(show, 0, 1),
};

/** Keys that the focused control needs for itself. */
function isTaken(key: string, target: EventTarget | null): boolean {
  if (target instanceof HTMLSelectElement) return true;
  if (target instanceof HTMLInputElement) return key.startsWith('arrow');
  return target instanceof HTMLButtonElement && key === ' ';
}

export function pressKey(show: Show, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  // Ctrl with Alt is AltGr, which some layouts need for brackets.
  const isShortcut =
    event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && key.startsWith('arrow'));
  if (isShortcut || !Object.hasOwn(KEYS, key) || isTaken(key, event.target)) return;
  event.preventDefault();
  KEYS[key](show);
}
