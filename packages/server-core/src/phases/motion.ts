import { FALL_CYCLES, MAX_SPEED, ROLL_PER_STEP, STEPS_PER_TURN } from '../rules.ts';
import { hasRoom, moveBody, planMove } from '../world/body.ts';
import type { Draft } from '../world/draft.ts';
import {
  control,
  isRunning,
  type Robot,
  SPEED,
  setControl,
  signedControl,
  TURNS,
} from '../world/robot.ts';
import { rosterOf } from '../world/roster.ts';

const DOWN = planMove(0, 1);
const LEFTWARD = { level: planMove(-1, 0), climb: planMove(-1, -1) };
const RIGHTWARD = { level: planMove(1, 0), climb: planMove(1, -1) };

export function isFalling(draft: Draft, robot: Robot): boolean {
  robot.falling ??= hasRoom(draft, robot.x, robot.y, DOWN);
  return robot.falling;
}

export function clampedSpeed(draft: Draft, robot: Robot): number {
  return Math.max(-MAX_SPEED, Math.min(signedControl(draft, robot, SPEED), MAX_SPEED));
}

function tryStep(draft: Draft, robot: Robot, { level, climb }: typeof LEFTWARD): void {
  if (hasRoom(draft, robot.x, robot.y, level)) {
    moveBody(draft, robot, level);
    const rollsDownhill = isFalling(draft, robot) && !hasRoom(draft, robot.x, robot.y + 1, DOWN);
    if (rollsDownhill) moveBody(draft, robot, DOWN);
  } else if (hasRoom(draft, robot.x, robot.y, climb)) {
    moveBody(draft, robot, climb);
  } else {
    return;
  }
  if (++robot.steps === STEPS_PER_TURN) {
    robot.steps = 0;
    setControl(draft, robot, TURNS, control(draft, robot, TURNS) + 1);
  }
}

function fall(draft: Draft, robot: Robot): void {
  robot.roll = 0;
  if (++robot.fall < FALL_CYCLES) return;
  robot.fall = 0;
  moveBody(draft, robot, DOWN);
}

function roll(draft: Draft, robot: Robot): void {
  robot.fall = 0;
  const speed = clampedSpeed(draft, robot);
  if (speed === 0 || robot.heldAt === draft.cycle) {
    robot.roll = 0;
  } else if (isRunning(robot)) {
    robot.roll += Math.abs(speed);
    if (robot.roll < ROLL_PER_STEP) return;
    robot.roll -= ROLL_PER_STEP;
    tryStep(draft, robot, speed < 0 ? LEFTWARD : RIGHTWARD);
  }
}

/** Phase 4. */
export function runMotors(draft: Draft): void {
  let { awake } = rosterOf(draft);
  for (let i = 0; i < awake.length; i++) {
    const robot = awake[i];
    if (isFalling(draft, robot)) fall(draft, robot);
    else roll(draft, robot);
    // A younger robot that rested on this one must have its turn in this very cycle.
    if (draft.roster.stale) {
      awake = rosterOf(draft).awake;
      i = awake.indexOf(robot);
    }
  }
}
