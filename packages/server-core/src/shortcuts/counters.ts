// On most cycles a factory, a tool or a motor only counts. So a counter keeps the rate that it was
// last given, and its value is worked out at the next turn of its rule, or for a seal.
import type { Counter } from '../world/draft.ts';
import { type CachedCounter, type CachedDraft, cached } from './caches.ts';
import { askAgainIn, NEVER } from './schedule.ts';

export function openCounter(value: number): CachedCounter {
  return { value, rate: 0, countedTo: 0, limit: NEVER };
}

export function keepCounting(
  draft: CachedDraft,
  counter: CachedCounter,
  value: number,
  rate: number,
  limit: number,
): void {
  counter.value = value;
  counter.rate = rate;
  counter.limit = limit;
  counter.countedTo = draft.cycle;
}

export function valueAt(counter: Counter, cycle: number): number {
  const { value, rate, countedTo, limit } = cached(counter);
  const total = (value + Math.imul(rate, cycle - countedTo)) | 0;
  // A robot that pushes at a wall has no turn for its failed steps, so its counter wraps.
  return total < limit ? total : total % limit;
}

/** Before a turn, which may or may not count again. */
export function stopCounting(draft: CachedDraft, counter: Counter): void {
  const counting = cached(counter);
  if (counting.rate === 0) return;
  counting.value = valueAt(counter, draft.cycle - 1);
  counting.rate = 0;
}

/** After a turn: asks for the next on the cycle when a counter that it counted will end. */
export function bookEnd(draft: CachedDraft, counter: Counter): void {
  const { value, rate, limit } = cached(counter);
  if (rate === 0) return;
  if (rate < 0) askAgainIn(draft, value);
  else askAgainIn(draft, rate === 1 ? limit - value : ((limit - value + rate - 1) / rate) | 0);
}

/** Whether the turn that has just ended took a counter to its limit. */
export function reachedLimit(counter: Counter): boolean {
  return counter.value < cached(counter).rate;
}
