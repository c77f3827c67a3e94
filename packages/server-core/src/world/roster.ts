// Who takes part in a cycle. A robot to which nothing can happen rests, and costs nothing until its
// `nop` ends or something disturbs it. None of this shows in a sealed world.
import { Item } from '@bw/r42-vm';
import { isStuck, type Processor } from '@bw/r42-vm/internal';
import { NEVER } from './coasting.ts';
import type { Draft } from './draft.ts';
import { ACTIVE, control, isInOwnZone, isRunning, type Robot, SOS } from './robot.ts';

/** Shorter naps are not worth making the lists again. */
const SHORTEST_REST = 16;

/** Lists of robots that are awake, each in order of creation. */
export interface Roster {
  awake: Robot[];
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
  return { awake: [], running: [], transferring: [], beaming: [], nextWake: NEVER, stale: false };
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

function isUndisturbed(draft: Draft, robot: Robot): boolean {
  if (robot.toolDue !== NEVER || robot.motorDue !== NEVER) return false;
  if (robot.acidPixels > 0 || robot.paralysed) return false;
  if (robot.owner.dead) return true;
  const served =
    robot.transferLeft > 0 || (robot.transfers.length > 0 && isInOwnZone(draft, robot));
  // An active tool with nothing at its tip coasts for ever too, but must keep watch.
  return (
    !served &&
    control(draft, robot, SOS) === 0 &&
    (robot.tool === Item.None || control(draft, robot, ACTIVE) === 0)
  );
}

/** To be called at the very end of a cycle. */
export function restIfIdle(draft: Draft, robot: Robot): void {
  const { processor } = robot;
  const forGood = robot.owner.dead || isStuck(draft.machine, processor);
  if ((!forGood && processor.wait < SHORTEST_REST) || !isUndisturbed(draft, robot)) return;
  robot.countedTo = draft.cycle;
  robot.wakeAt = forGood ? NEVER : Math.min(draft.cycle + processor.wait + 1, NEVER - 1);
  draft.roster.stale = true;
}

function listRobots(draft: Draft): void {
  const roster = Object.assign(draft.roster, emptyRoster());
  for (const robot of draft.robots) {
    if (robot.countedTo >= 0 && robot.wakeAt > draft.cycle) {
      roster.nextWake = Math.min(roster.nextWake, robot.wakeAt);
      continue;
    }
    wake(draft, robot);
    roster.awake.push(robot);
    if (isRunning(robot)) roster.running.push(robot.processor);
    if (robot.transfers.length > 0) roster.transferring.push(robot);
    if (robot.tool === Item.Stun || robot.tool === Item.Build) roster.beaming.push(robot);
  }
  roster.stale = false;
}

/** The lists as they should be now. A loop over an older list is not disturbed by a newer one. */
export function rosterOf(draft: Draft): Roster {
  if (draft.roster.stale || draft.roster.nextWake <= draft.cycle) listRobots(draft);
  return draft.roster;
}
