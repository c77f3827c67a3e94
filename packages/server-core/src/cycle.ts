import { execute } from '@bw/r42-vm/internal';
import { checkInteger } from '@private/checks';
import { type EventOptions, listenerOf } from './events.ts';
import { runAftermath } from './phases/aftermath.ts';
import { runFactories } from './phases/factory.ts';
import { runMissiles } from './phases/missiles.ts';
import { runMotors } from './phases/motion.ts';
import { runTransfers } from './phases/transfers.ts';
import { runTools } from './tools/arm.ts';
import type { Draft } from './world/draft.ts';
import { openWorld, sealWorld } from './world/open.ts';
import { rosterOf } from './world/roster.ts';
import type { World } from './world/world.ts';

function runProcessors(draft: Draft): void {
  execute(draft.machine, rosterOf(draft).running, 1);
  draft.executedTo = draft.cycle;
}

/** The six phases of a cycle. */
function runCycle(draft: Draft): void {
  draft.cycle++;
  runFactories(draft);
  runTransfers(draft);
  runProcessors(draft);
  runTools(draft);
  runMotors(draft);
  runMissiles(draft);
  runAftermath(draft);
}

/** Runs a draft up to a cycle, or to the end of the match if that comes first. */
export function runTo(draft: Draft, cycle: number): void {
  const last = Math.min(cycle, draft.sealed.cycles);
  while (draft.cycle < last && !draft.over) runCycle(draft);
  if (draft.cycle === draft.sealed.cycles) draft.over = true;
}

/**
 * Runs a number of cycles, or fewer if the match ends. Advancing by 10 and then by 20 is the same as
 * advancing by 30.
 *
 * @example
 * ```ts
 * const later = advance(world, 970, { onEvent: (event) => console.log(event.type) });
 * ```
 */
export function advance(world: World, cycles: number, options: EventOptions = {}): World {
  const draft = openWorld(world, listenerOf(options));
  runTo(draft, world.cycle + checkInteger('cycles', cycles, 0));
  return sealWorld(draft);
}
