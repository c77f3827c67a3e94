import { Material, type Point } from '@bw/terrain';
import {
  cellAt,
  cellIndex,
  FULL_TURN,
  firstFilledStep,
  strideX,
  strideY,
  travel,
  wrapX,
} from '@bw/terrain/internal';
import { isInBody } from './body.ts';
import type { Draft } from './draft.ts';
import { ARM, type Robot, signedControl } from './robot.ts';
import { MISSILE_MARK } from './scene.ts';

/** A whole-degree direction, with what rays need of it. */
export interface Direction {
  readonly angle: number;
  readonly strideX: number;
  readonly strideY: number;
  /** The first step outside a robot. */
  readonly tip: number;
  readonly tipX: number;
  readonly tipY: number;
}

export const DIRECTIONS: readonly Direction[] = Array.from({ length: FULL_TURN }, (_, angle) => {
  const [across, down] = [strideX(angle), strideY(angle)];
  let tip = 1;
  while (isInBody(travel(across, tip), travel(down, tip))) tip++;
  return {
    angle,
    strideX: across,
    strideY: down,
    tip,
    tipX: travel(across, tip),
    tipY: travel(down, tip),
  };
});

/** Enough to make any signed word positive. */
const WHOLE_TURNS = 100 * FULL_TURN;

/** Where the arm or the camera points. */
export function directionOf(draft: Draft, robot: Robot, word: number): Direction {
  return DIRECTIONS[(signedControl(draft, robot, word) + WHOLE_TURNS) % FULL_TURN];
}

export function rayX(draft: Draft, from: Point, direction: Direction, step: number): number {
  return wrapX(from.x + travel(direction.strideX, step), draft.ground.width);
}

export function rayY(from: Point, direction: Direction, step: number): number {
  return from.y + travel(direction.strideY, step);
}

export function rayCell(draft: Draft, from: Point, direction: Direction, step: number): number {
  return cellAt(draft.ground, rayX(draft, from, direction, step), rayY(from, direction, step));
}

function findTip(draft: Draft, robot: Robot): void {
  const arm = directionOf(draft, robot, ARM);
  robot.tipX = wrapX(robot.x + arm.tipX, draft.ground.width);
  robot.tipY = robot.y + arm.tipY;
  robot.tipIndex = cellIndex(draft.ground, robot.tipX, robot.tipY);
}

/** The cell at the tip of the arm. The robot remembers where that is until it moves or turns it. */
export function tipCell(draft: Draft, robot: Robot): number {
  if (robot.tipIndex === 0) findTip(draft, robot);
  return draft.ground.cells[robot.tipIndex];
}

/** The first step at which the arm's beam stops, or 0. Missiles never stop it. */
export function traceBeam(
  draft: Draft,
  robot: Robot,
  range: number,
  throughZones: boolean,
): number {
  const arm = directionOf(draft, robot, ARM);
  for (let step = arm.tip; ; step++) {
    step = firstFilledStep(draft.ground, robot, arm.strideX, arm.strideY, step, range);
    if (step === 0) return 0;
    const cell = rayCell(draft, robot, arm, step) & ~MISSILE_MARK;
    if (cell !== Material.Empty && !(throughZones && cell === Material.Zone)) return step;
  }
}
