import { setImmediate } from 'node:timers/promises';

const BREATH_MS = 20;

/** For `onRound`. Bots in this thread never wait, so signals, timers and sockets need a turn. */
export function createBreather(): () => Promise<void> | undefined {
  let last = performance.now();
  return () => {
    const now = performance.now();
    if (now - last < BREATH_MS) return undefined;
    last = now;
    return setImmediate();
  };
}
