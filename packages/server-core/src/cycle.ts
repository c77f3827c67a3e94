// Each phase of a cycle is a rule, run for those whom the schedule says are due.
import { checkInteger } from '@private/checks';
import { type EventOptions, listenerOf } from './events.ts';
import { settleComputer, settleRobot } from './phases/aftermath.ts';
import { runArm } from './phases/arm.ts';
import { runFactory } from './phases/factory.ts';
import { flyMissile } from './phases/missiles.ts';
import { runMotor } from './phases/motion.ts';
import { runTransfers } from './phases/transfers.ts';
import { type CachedDraft, cached } from './shortcuts/caches.ts';
import {
  AFTERMATH,
  ARMS,
  beginCycle,
  FACTORIES,
  isDue,
  MISSILES,
  MOTORS,
  SHUTDOWNS,
  TRANSFERS,
} from './shortcuts/schedule.ts';
import {
  aftermathTurns,
  armTurns,
  factoryTurns,
  missileTurns,
  motorTurns,
  runProcessors,
  shutdownTurns,
  transferTurns,
} from './shortcuts/turns.ts';
import type { Draft } from './world/draft.ts';
import { openWorld, sealWorld } from './world/open.ts';
import { isRunning } from './world/robot.ts';
import type { World } from './world/state.ts';

/** The order of a cycle. */
function runCycle(draft: CachedDraft): void {
  beginCycle(draft);
  if (isDue(draft, FACTORIES)) factoryTurns(draft, runFactory);
  if (isDue(draft, TRANSFERS)) transferTurns(draft, runTransfers);
  runProcessors(draft, isRunning);
  if (isDue(draft, ARMS)) armTurns(draft, runArm);
  if (isDue(draft, MOTORS)) motorTurns(draft, runMotor);
  if (isDue(draft, MISSILES)) missileTurns(draft, flyMissile);
  if (isDue(draft, SHUTDOWNS)) shutdownTurns(draft, settleComputer);
  if (isDue(draft, AFTERMATH)) aftermathTurns(draft, settleRobot);
}

/** Runs a draft up to a cycle, or to the end of the match if that comes first. */
export function runTo(draft: Draft, cycle: number): void {
  const last = Math.min(cycle, draft.sealed.cycles);
  while (draft.cycle < last && !draft.over) runCycle(cached(draft));
  if (draft.cycle === draft.sealed.cycles) draft.over = true;
}

/**
 * Runs a number of cycles, or fewer if the match ends.
 *
 * Advancing by 10 and then by 20 is the same as advancing by 30.
 *
 * @group Worlds
 * @throws A `RangeError` or `TypeError` that names a bad argument.
 * @example
 * ```ts
 * import { advance, applyRequest, createWorld, Item } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const { world } = applyRequest(start, 0, { type: 'orderItem', item: Item.Robot });
 * advance(world, 1000, { onEvent: ({ type, cycle }) => console.log(type, cycle) }); // born 970
 * ```
 */
export function advance(world: World, cycles: number, options: EventOptions = {}): World {
  const draft = openWorld(world, listenerOf(options));
  runTo(draft, world.cycle + checkInteger('cycles', cycles, 0));
  return sealWorld(draft);
}
