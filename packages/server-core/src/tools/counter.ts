import type { Robot } from '../world/robot.ts';

export function restartWork(robot: Robot): void {
  robot.work = 0;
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
