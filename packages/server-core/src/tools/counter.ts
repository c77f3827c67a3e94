import { UNTIL_SUMMONED } from '../world/agenda.ts';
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

/** Lets unfinished work go on by itself, and says in how many cycles it will be done. */
export function keepWorking(robot: Robot, cycles: number): number {
  robot.workRate = 1;
  return cycles - robot.work;
}

/** Leaves the tool with nothing to do until something changes. */
export function idle(robot: Robot): number {
  restartWork(robot);
  return UNTIL_SUMMONED;
}
