import { execute } from '@bw/r42-vm/internal';
import { checkFunction, checkInteger, checkObject } from '@private/checks';
import type { EventListener } from './events.ts';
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

/** For calls that run cycles. */
export interface EventOptions {
  /** Hears of each birth, hit, blast, death and SOS, in order. */
  readonly onEvent?: EventListener;
}

export function listenerOf(options: EventOptions): EventListener | undefined {
  const { onEvent } = checkObject('options', options);
  return onEvent === undefined ? undefined : checkFunction('onEvent', onEvent);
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
