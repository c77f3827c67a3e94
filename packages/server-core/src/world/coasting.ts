// On most cycles a tool or a motor only counts. So after each turn it books its next in an agenda,
// and coasts until then; whatever could change that summons it early. Its counter is brought up to
// date at its next turn, or when the world is sealed, so none of this shows.
import { ROLL_PER_STEP } from '../rules.ts';
import { summon } from './agenda.ts';
import type { Draft } from './draft.ts';
import type { Robot } from './robot.ts';

export function catchUpTool(robot: Robot, cycle: number): void {
  robot.work += robot.workRate * (cycle - robot.workedTo);
  robot.workedTo = cycle;
}

export function catchUpMotor(robot: Robot, cycle: number): void {
  // A robot that pushes at a wall coasts through its failed steps too.
  robot.roll = (robot.roll + robot.rollRate * (cycle - robot.movedTo)) % ROLL_PER_STEP;
  robot.fall += robot.fallRate * (cycle - robot.movedTo);
  robot.movedTo = cycle;
}

export function summonTool(draft: Draft, robot: Robot): void {
  summon(draft.toolAgenda, robot.tag);
}

export function summonMotor(draft: Draft, robot: Robot): void {
  summon(draft.motorAgenda, robot.tag);
}

/** For when anything about a robot or beside it may have changed. */
export function stopCoasting(draft: Draft, robot: Robot): void {
  robot.falling = undefined;
  summonTool(draft, robot);
  summonMotor(draft, robot);
}
