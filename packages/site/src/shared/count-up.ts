import { byId } from './dom.ts';

/** After a stall, such as a hidden tab, the count goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Counts frame by frame. Its button reads "Pause" meanwhile. */
export interface Counter {
  isRunning(): boolean;
  /** The rate may change on the way. It has stopped by the time that it reports `to`. */
  start(from: number, to: number, perSecond: () => number, onCount: (count: number) => void): void;
  stop(): void;
}

export function createCounter(buttonId: string, label: string): Counter {
  let request: number | undefined;

  function setRequest(next?: number): void {
    if (request !== undefined) cancelAnimationFrame(request);
    request = next;
    const [button, text] = [byId(buttonId), next === undefined ? label : 'Pause'];
    if (button.textContent !== text) button.textContent = text;
  }

  return {
    isRunning: () => request !== undefined,
    start(from, to, perSecond, onCount): void {
      let position = from;
      let previous: number | undefined;
      function onFrame(now: number): void {
        const elapsed = Math.min(LONGEST_FRAME_MS, now - (previous ?? now));
        previous = now;
        position = Math.min(to, position + (elapsed / 1000) * perSecond());
        setRequest(position < to ? requestAnimationFrame(onFrame) : undefined);
        onCount(Math.floor(position));
      }
      setRequest(requestAnimationFrame(onFrame));
    },
    stop: () => setRequest(),
  };
}
