// Whose processor runs. One that is in a long `nop`, or has no program, rests: it costs nothing until
// the `nop` ends or something wakes it. None of this shows in a sealed world.
import { Item } from '@bw/r42-vm';
import { isStuck, type Processor } from '@bw/r42-vm/internal';
import { MAX_CYCLES } from '../rules.ts';
import type { Draft } from './draft.ts';
import { isRunning, type Robot } from './robot.ts';

const NEVER = MAX_CYCLES + 1;
/** Shorter naps are not worth making the lists again. */
const SHORTEST_REST = 16;

/** Lists of robots, each in order of creation. */
export interface Roster {
  running: Processor[];
  transferring: Robot[];
  /** Those whose tool makes a beam that another robot might feel. */
  beaming: Robot[];
  /** No resting robot wakes by itself before this cycle. */
  nextWake: number;
  /** Set by whatever makes the lists wrong. */
  stale: boolean;
}

export function emptyRoster(): Roster {
  return { running: [], transferring: [], beaming: [], nextWake: NEVER, stale: false };
}

/** Brings a resting robot's `nop` up to date. */
export function countSleep(draft: Draft, robot: Robot): void {
  if (robot.countedTo < 0 || robot.wakeAt === NEVER) return;
  robot.processor.wait -= draft.executedTo - robot.countedTo;
  robot.countedTo = draft.executedTo;
}

export function wake(draft: Draft, robot: Robot): void {
  if (robot.countedTo < 0) return;
  countSleep(draft, robot);
  robot.countedTo = -1;
  draft.roster.stale = true;
}

/** To be called at the very end of a cycle. */
export function restIfIdle(draft: Draft, robot: Robot): void {
  const { processor } = robot;
  if (robot.countedTo >= 0 || !isRunning(robot)) return;
  const forGood = isStuck(draft.machine, processor);
  if (!forGood && processor.wait < SHORTEST_REST) return;
  robot.countedTo = draft.cycle;
  robot.wakeAt = forGood ? NEVER : Math.min(draft.cycle + processor.wait + 1, NEVER - 1);
  draft.roster.stale = true;
}

function remakeLists(draft: Draft): void {
  const roster = Object.assign(draft.roster, emptyRoster());
  for (const robot of draft.robots) {
    if (robot.wakeAt <= draft.cycle) wake(draft, robot);
    if (robot.countedTo >= 0) roster.nextWake = Math.min(roster.nextWake, robot.wakeAt);
    else if (isRunning(robot)) roster.running.push(robot.processor);
    if (robot.transfers.length > 0) roster.transferring.push(robot);
    if (robot.tool === Item.Stun || robot.tool === Item.Build) roster.beaming.push(robot);
  }
  roster.stale = false;
}

/** The lists as they should be now. A loop over an older list is not disturbed by a newer one. */
export function rosterOf(draft: Draft): Roster {
  if (draft.roster.stale || draft.roster.nextWake <= draft.cycle) remakeLists(draft);
  return draft.roster;
}
