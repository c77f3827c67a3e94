// Whose processor runs. One that is in a long `nop`, or has no program, rests and costs nothing.
import { execute, isStuck } from '@bw/r42-vm/internal';
import type { Draft, Robot } from '../world/draft.ts';
import { type CachedDraft, cached } from './caches.ts';

/** The lists are made for this many cycles. A processor rests if its `nop` outlasts them. */
const REVIEW_CYCLES = 64;

/** Brings the `nop` of each resting processor up to date. */
export function countRest(state: Draft): void {
  const draft = cached(state);
  for (const processor of draft.resting) processor.wait -= draft.executedTo - draft.restedTo;
  draft.restedTo = draft.executedTo;
}

/** To be called before anything but its own program changes whether or how a processor runs. */
export function endRest(draft: CachedDraft): void {
  if (draft.nextReview === 0) return;
  countRest(draft);
  draft.resting = [];
  draft.nextReview = 0;
}

function review(draft: CachedDraft, isRunning: (robot: Robot) => boolean): void {
  endRest(draft);
  draft.running = [];
  for (const robot of draft.robots) {
    const { processor } = robot;
    if (!isRunning(robot) || isStuck(draft.machine, processor)) continue;
    (processor.wait < REVIEW_CYCLES ? draft.running : draft.resting).push(processor);
  }
  draft.restedTo = draft.executedTo;
  draft.nextReview = draft.cycle + REVIEW_CYCLES;
}

/** Gives one cycle to the processor of each robot that `isRunning`. */
export function runProcessors(draft: CachedDraft, isRunning: (robot: Robot) => boolean): void {
  if (draft.cycle >= draft.nextReview) review(draft, isRunning);
  if (draft.running.length > 0) execute(draft.machine, draft.running, 1);
  draft.executedTo = draft.cycle;
}
