// On most cycles a tool or a motor only counts. So after each turn it says when it next needs one,
// and coasts until then; whatever could change that calls it back early. Its counter is brought up
// to date at its next turn, or when the world is sealed, so none of this shows.
import { MAX_CYCLES } from '../rules.ts';
import type { Robot } from './robot.ts';

/** Due cycles that mean "at the next chance" and "only when called back". */
export const NOW = 0;
export const NEVER: number = MAX_CYCLES + 1;

export function catchUpTool(robot: Robot, cycle: number): void {
  robot.work += robot.workRate * (cycle - robot.workedTo);
  robot.workedTo = cycle;
}

export function catchUpMotor(robot: Robot, cycle: number): void {
  robot.roll += robot.rollRate * (cycle - robot.movedTo);
  robot.fall += robot.fallRate * (cycle - robot.movedTo);
  robot.movedTo = cycle;
}

/** Calls back both the tool and the motor. */
export function stopCoasting(robot: Robot): void {
  robot.toolDue = NOW;
  robot.motorDue = NOW;
}
