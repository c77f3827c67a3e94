import { Rules, type StopSignal } from '@bw/server-core';
import { checkNumber } from '@private/checks';

const MIN_SPEED = 0.1;
const MAX_SPEED = 1000;
/** A server later than this was suspended. To catch up would rob the clients of those rounds. */
const MAX_LATENESS_MS = 2000;

/** Options of {@link Listener.realTime}. */
export interface RealTimeOptions {
  /** A multiple of 420 cycles a second, from 0.1 to 1,000. Default: 1. */
  readonly speed?: number;
  /** The match's own, so that it can be stopped before its clients have come. Default: none. */
  readonly signal?: StopSignal;
}

export function checkSpeed(name: string, speed: unknown): number {
  return checkNumber(name, speed, MIN_SPEED, MAX_SPEED);
}

function untilStopped(ready: Promise<unknown>, signal: StopSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const go = (): void => {
      signal?.removeEventListener('abort', go);
      resolve();
    };
    signal?.addEventListener('abort', go);
    if (signal?.aborted) go();
    ready.then(go);
  });
}

/** Each round is due at a time counted from the start, so that lateness does not add up. */
export function createPace(
  ready: Promise<unknown>,
  { speed = 1, signal }: RealTimeOptions,
): (cycle: number) => Promise<void> {
  const cycleMs = 1000 / (Rules.CyclesPerSecond * checkSpeed('speed', speed));
  let origin: number | undefined;
  return async (cycle) => {
    if (origin === undefined) await untilStopped(ready, signal);
    const now = performance.now();
    if (origin === undefined || now > origin + cycle * cycleMs + MAX_LATENESS_MS)
      origin = now - (cycle - Rules.RoundCycles) * cycleMs;
    const wait = origin + cycle * cycleMs - now;
    // Even a late round lets the sockets be read first.
    await new Promise((resolve) => (wait > 0 ? setTimeout(resolve, wait) : setImmediate(resolve)));
  };
}
