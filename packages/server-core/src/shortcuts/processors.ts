// Whose processor runs. One that is in a long `nop`, has no program or sleeps in a loop costs nothing.
import { execute, isStuck } from '@bw/r42-vm/internal';
import type { Draft, Robot } from '../world/draft.ts';
import { type CachedDraft, cached } from './caches.ts';
import { catchUp, isAsleep, recordCycle, recordIfDue } from './loops.ts';

/** The lists are made for this many cycles. A processor rests if its `nop` outlasts them. */
const REVIEW_CYCLES = 64;

/** Brings the `nop` of each resting processor up to date. */
export function countRest(draft: CachedDraft): void {
  for (const processor of draft.resting) processor.wait -= draft.executedTo - draft.restedTo;
  draft.restedTo = draft.executedTo;
}

/** Brings every processor up to date, for one who reads them between two cycles. */
export function updateProcessors(draft: Draft): void {
  countRest(cached(draft));
  for (const { robot } of cached(draft).loops) catchUp(cached(draft), robot);
}

function review(draft: CachedDraft, isRunning: (robot: Robot) => boolean): void {
  countRest(draft);
  draft.running = [];
  draft.resting = [];
  for (const robot of draft.robots) {
    const { processor } = robot;
    if (!isRunning(robot) || isAsleep(robot)) continue;
    if (robot.loop !== undefined) {
      draft.running.push(processor);
    } else if (processor.wait >= REVIEW_CYCLES) {
      draft.resting.push(processor);
    } else if (!isStuck(draft.machine, processor)) {
      draft.running.push(processor);
      recordIfDue(draft, robot);
    }
  }
  draft.nextReview = draft.cycle + REVIEW_CYCLES;
}

/** Gives one cycle to the processor of each robot that `isRunning`. */
export function runProcessors(draft: CachedDraft, isRunning: (robot: Robot) => boolean): void {
  if (draft.recordings.length > 0) recordCycle(draft);
  if (draft.cycle >= draft.nextReview) review(draft, isRunning);
  if (draft.running.length > 0) execute(draft.machine, draft.running, 1);
  draft.executedTo = draft.cycle;
}
