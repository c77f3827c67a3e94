import { checkNumber } from '@private/checks';

const MAX_TIMER_MS = 2 ** 31 - 1;

export function checkBudget(name: string, ms: number): number {
  return ms === Infinity ? ms : checkNumber(name, ms, 1, MAX_TIMER_MS);
}

export function inSeconds(ms: number): string {
  return `${ms / 1000} s`;
}

/** Calls `onSpent` after `ms`, unless the function that it returns is called first. */
export function startBudget(ms: number, onSpent: () => void): () => void {
  if (ms === Infinity) return () => {};
  let lastLook: NodeJS.Immediate | undefined;
  // If this process was the slow one, what the peer sent in time is still waiting to be read.
  const timer = setTimeout(() => {
    lastLook = setImmediate(onSpent);
  }, ms);
  return () => {
    clearTimeout(timer);
    clearImmediate(lastLook);
  };
}
