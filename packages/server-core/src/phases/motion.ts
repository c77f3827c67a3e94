import { FALL_CYCLES, MAX_SPEED, ROLL_PER_STEP, STEPS_PER_TURN } from '../rules.ts';
import { hasRoom, moveBody, planMove } from '../world/body.ts';
import { catchUpMotor, NEVER, NOW } from '../world/coasting.ts';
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

/** Works out on which cycle the robot will next move, if nothing changes before. */
function planAhead(draft: Draft, robot: Robot): void {
  const falling = isFalling(draft, robot);
  const pace = isRunning(robot) ? Math.abs(clampedSpeed(draft, robot)) : 0;
  robot.fallRate = falling ? 1 : 0;
  robot.rollRate = falling ? 0 : pace;
  // A robot that has only now begun to fall still has its roll to lose.
  if (falling) robot.motorDue = robot.roll > 0 ? NOW : draft.cycle + FALL_CYCLES - robot.fall;
  else if (pace === 0) robot.motorDue = NEVER;
  else robot.motorDue = draft.cycle + Math.ceil((ROLL_PER_STEP - robot.roll) / pace);
}

function takeTurn(draft: Draft, robot: Robot): void {
  catchUpMotor(robot, draft.cycle - 1);
  robot.movedTo = draft.cycle;
  if (isFalling(draft, robot)) fall(draft, robot);
  else roll(draft, robot);
  planAhead(draft, robot);
}

/** Phase 4. */
export function runMotors(draft: Draft): void {
  const { cycle } = draft;
  let { awake } = rosterOf(draft);
  for (let i = 0; i < awake.length; i++) {
    const robot = awake[i];
    if (robot.motorDue > cycle) continue;
    takeTurn(draft, robot);
    // A younger robot that rested on this one must have its turn in this very cycle.
    if (draft.roster.stale) {
      awake = rosterOf(draft).awake;
      i = awake.indexOf(robot);
    }
  }
}
