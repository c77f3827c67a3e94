import { NEVER } from '../world/coasting.ts';
import type { Robot } from '../world/robot.ts';

export function restartWork(robot: Robot): void {
  robot.work = 0;
  robot.workRate = 0;
  robot.target = 0;
}

/** Counts one cycle of work on a target, from the start if it is a new one. True when it is done. */
export function workOn(robot: Robot, target: number, cycles: number): boolean {
  robot.work = target === robot.target ? robot.work + 1 : 1;
  robot.target = target;
  if (robot.work < cycles) return false;
  restartWork(robot);
  return true;
}

/** The same, for work that goes on by itself for as long as nothing changes at the tip. */
export function workSteadilyOn(robot: Robot, target: number, cycles: number): boolean {
  if (workOn(robot, target, cycles)) return true;
  robot.workRate = 1;
  robot.toolDue = robot.workedTo + cycles - robot.work;
  return false;
}

/** Leaves the tool with nothing to do until something changes. */
export function idle(robot: Robot): void {
  restartWork(robot);
  robot.toolDue = NEVER;
}
