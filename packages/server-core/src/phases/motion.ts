import { Io } from '@bw/r42-vm';
import { FALL_CYCLES, MAX_SPEED, ROLL_PER_STEP, STEPS_PER_TURN } from '../rules.ts';
import { hasRoom, isFalling, moveBody } from '../world/body.ts';
import { control, setControl, signedControl } from '../world/controls.ts';
import type { Draft, Robot } from '../world/draft.ts';
import { isRunning } from '../world/robot.ts';
import { DOWN, moveBy } from '../world/shapes.ts';
import { countUp, setCounter } from '../world/time.ts';

const TWO_DOWN = moveBy(0, 2);
const LEFTWARD = { level: moveBy(-1, 0), climb: moveBy(-1, -1) };
const RIGHTWARD = { level: moveBy(1, 0), climb: moveBy(1, -1) };

export function clampedSpeed(draft: Draft, robot: Robot): number {
  return Math.max(-MAX_SPEED, Math.min(signedControl(draft, robot, Io.SPEED), MAX_SPEED));
}

function countStep(draft: Draft, robot: Robot): void {
  if (++robot.steps < STEPS_PER_TURN) return;
  robot.steps = 0;
  setControl(draft, robot, Io.TURNS, control(draft, robot, Io.TURNS) + 1);
}

/** Level if there is room, or else one up. A level step follows a slope of one pixel down. */
function attemptStep(draft: Draft, robot: Robot, { level, climb }: typeof LEFTWARD): void {
  if (hasRoom(draft, robot, level)) {
    moveBody(draft, robot, level);
    if (isFalling(draft, robot) && !hasRoom(draft, robot, TWO_DOWN)) moveBody(draft, robot, DOWN);
    countStep(draft, robot);
  } else if (hasRoom(draft, robot, climb)) {
    moveBody(draft, robot, climb);
    countStep(draft, robot);
  }
}

function fall(draft: Draft, robot: Robot): void {
  setCounter(robot.roll, 0);
  if (countUp(draft, robot.fall, 1, FALL_CYCLES)) moveBody(draft, robot, DOWN);
}

function roll(draft: Draft, robot: Robot): void {
  setCounter(robot.fall, 0);
  const speed = clampedSpeed(draft, robot);
  if (speed === 0 || robot.held) setCounter(robot.roll, 0);
  else if (isRunning(robot) && countUp(draft, robot.roll, Math.abs(speed), ROLL_PER_STEP))
    attemptStep(draft, robot, speed < 0 ? LEFTWARD : RIGHTWARD);
}

/** Phase 4. */
export function runMotor(draft: Draft, robot: Robot): void {
  if (isFalling(draft, robot)) fall(draft, robot);
  else roll(draft, robot);
}
