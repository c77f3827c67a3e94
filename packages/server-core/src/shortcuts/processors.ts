import { execute } from '@bw/r42-vm/internal';
import type { Robot } from '../world/draft.ts';
import type { CachedDraft } from './caches.ts';

/** Gives one cycle to the processor of each robot that `isRunning`. */
export function runProcessors(draft: CachedDraft, isRunning: (robot: Robot) => boolean): void {
  draft.running ??= draft.robots.filter(isRunning).map((robot) => robot.processor);
  execute(draft.machine, draft.running, 1);
}
