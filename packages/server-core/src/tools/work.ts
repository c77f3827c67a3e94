import type { Draft, Robot } from '../world/draft.ts';
import { countUp, setCounter } from '../world/time.ts';

export function loseWork(robot: Robot): void {
  setCounter(robot.work, 0);
}

/**
 * Counts a cycle of work, from the start if the target is new. True when the work is done. A target
 * is any number that the tool makes up, and is saved with the robot.
 */
export function workOn(draft: Draft, robot: Robot, target: number, cycles: number): boolean {
  if (target !== robot.target) loseWork(robot);
  robot.target = target;
  return countUp(draft, robot.work, 1, cycles);
}
