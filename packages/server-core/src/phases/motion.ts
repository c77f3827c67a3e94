import { cellAt, ROBOT_RADIUS } from '@bw/terrain/internal';
import { FALL_CYCLES, MAX_SPEED, ROLL_PER_STEP, STEPS_PER_TURN } from '../rules.ts';
import { book, NEXT_CYCLE, takeDue, UNTIL_SUMMONED } from '../world/agenda.ts';
import { findObstacle, isObstacle, type Move, moveBody, planMove } from '../world/body.ts';
import { catchUpMotor } from '../world/coasting.ts';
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
import { isOpen } from '../world/scene.ts';

const DOWN = planMove(0, 1);
const LEFTWARD = { level: planMove(-1, 0), climb: planMove(-1, -1) };
const RIGHTWARD = { level: planMove(1, 0), climb: planMove(1, -1) };

function couldFall(draft: Draft, x: number, y: number): boolean {
  // On level ground the one pixel right below settles it.
  return (
    isOpen(cellAt(draft.ground, x, y + ROBOT_RADIUS + 1)) && findObstacle(draft, x, y, DOWN) === 0
  );
}

export function isFalling(draft: Draft, robot: Robot): boolean {
  robot.falling ??= couldFall(draft, robot.x, robot.y);
  return robot.falling;
}

export function clampedSpeed(draft: Draft, robot: Robot): number {
  return Math.max(-MAX_SPEED, Math.min(signedControl(draft, robot, SPEED), MAX_SPEED));
}

/** A robot that pushes at a wall tries often, so it looks first where it was stopped last time. */
function chooseStep(
  draft: Draft,
  robot: Robot,
  { level, climb }: typeof LEFTWARD,
): Move | undefined {
  const isRetry = robot.blockedWay === level.dx;
  if (!isRetry || !isObstacle(draft, robot.levelObstacle)) {
    robot.levelObstacle = findObstacle(draft, robot.x, robot.y, level);
    if (robot.levelObstacle === 0) return level;
  }
  if (!isRetry || !isObstacle(draft, robot.climbObstacle)) {
    robot.climbObstacle = findObstacle(draft, robot.x, robot.y, climb);
    if (robot.climbObstacle === 0) return climb;
  }
  robot.blockedWay = level.dx;
  return undefined;
}

function isStillBlocked(draft: Draft, robot: Robot, way: number): boolean {
  return (
    robot.blockedWay === way &&
    isObstacle(draft, robot.levelObstacle) &&
    isObstacle(draft, robot.climbObstacle)
  );
}

function step(draft: Draft, robot: Robot, move: Move): void {
  moveBody(draft, robot, move);
  const rollsDownhill =
    move.dy === 0 && isFalling(draft, robot) && !couldFall(draft, robot.x, robot.y + 1);
  if (rollsDownhill) moveBody(draft, robot, DOWN);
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
    const move = chooseStep(draft, robot, speed < 0 ? LEFTWARD : RIGHTWARD);
    if (move) step(draft, robot, move);
  }
}

/** In how many cycles the robot will next move, if nothing changes before. */
function planAhead(draft: Draft, robot: Robot): number {
  const falling = isFalling(draft, robot);
  const speed = falling || !isRunning(robot) ? 0 : clampedSpeed(draft, robot);
  const pace = Math.abs(speed);
  robot.fallRate = falling ? 1 : 0;
  robot.rollRate = pace;
  // A robot that has only now begun to fall still has its roll to lose.
  if (falling) return robot.roll > 0 ? NEXT_CYCLE : FALL_CYCLES - robot.fall;
  if (pace === 0 || isStillBlocked(draft, robot, Math.sign(speed))) return UNTIL_SUMMONED;
  return ((ROLL_PER_STEP - robot.roll + pace - 1) / pace) | 0;
}

/** Phase 4. */
export function runMotors(draft: Draft): void {
  const { cycle, motorAgenda } = draft;
  const { robots } = draft.wiring;
  for (let tag = -1; ; ) {
    tag = takeDue(motorAgenda, cycle, tag + 1, robots.length);
    if (tag < 0) return;
    const robot = robots[tag];
    if (robot.wrecked) continue;
    catchUpMotor(robot, cycle - 1);
    robot.movedTo = cycle;
    if (isFalling(draft, robot)) fall(draft, robot);
    else roll(draft, robot);
    book(motorAgenda, tag, cycle, planAhead(draft, robot));
  }
}
