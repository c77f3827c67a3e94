// How a rule counts and waits. It never reads the cycle to decide anything, because through these
// functions the schedule knows when the answer will change.

import { cached } from '../shortcuts/caches.ts';
import { keepCounting } from '../shortcuts/counters.ts';
import { askAgainIn, NEVER } from '../shortcuts/schedule.ts';
import type { Counter, Draft } from './draft.ts';

export function setCounter(counter: Counter, value: number): void {
  cached(counter).value = value;
  cached(counter).rate = 0;
}

/** Adds to a counter. If it reaches its limit, it goes down by that much, and this is true. */
export function countUp(draft: Draft, counter: Counter, amount: number, limit: number): boolean {
  const total = counter.value + amount;
  keepCounting(
    cached(draft),
    cached(counter),
    total < limit ? total : total - limit,
    amount,
    limit,
  );
  return total >= limit;
}

/** Takes 1 from a counter that is above 0. True if that ends it. */
export function countDown(draft: Draft, counter: Counter): boolean {
  const left = counter.value - 1;
  if (left > 0) {
    keepCounting(cached(draft), cached(counter), left, -1, NEVER);
  } else {
    setCounter(counter, 0);
    askAgainIn(cached(draft), 1);
  }
  return left === 0;
}

/** Whether the number of this cycle is a multiple of `cycles`. */
export function isEvery(draft: Draft, cycles: number): boolean {
  askAgainIn(cached(draft), cycles - (draft.cycle % cycles));
  return draft.cycle % cycles === 0;
}

export function hasCome(draft: Draft, cycle: number): boolean {
  if (draft.cycle < cycle) askAgainIn(cached(draft), cycle - draft.cycle);
  return draft.cycle >= cycle;
}
