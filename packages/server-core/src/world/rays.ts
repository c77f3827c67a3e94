import { Material, type Point } from '@bw/terrain';
import {
  cellAt,
  cellIndex,
  normalAngle,
  strideX,
  strideY,
  travel,
  wrapX,
} from '@bw/terrain/internal';
import { isInBody } from './body.ts';
import type { Draft } from './draft.ts';
import { ARM, control, type Robot, signedControl } from './robot.ts';
import { keyOf, MISSILE_MARK } from './scene.ts';

/** A whole-degree direction, with what rays need of it. */
export interface Direction {
  readonly angle: number;
  readonly strideX: number;
  readonly strideY: number;
  /** The first step outside a robot. */
  readonly tip: number;
}

export const DIRECTIONS: readonly Direction[] = Array.from({ length: 360 }, (_, angle) => {
  let tip = 1;
  while (isInBody(travel(strideX(angle), tip), travel(strideY(angle), tip))) tip++;
  return { angle, strideX: strideX(angle), strideY: strideY(angle), tip };
});

/** Where the arm or the camera points. */
export function directionOf(draft: Draft, robot: Robot, word: number): Direction {
  return DIRECTIONS[normalAngle(signedControl(draft, robot, word))];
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

/** The cell at the tip of the arm. A tool asks on every cycle, so the robot remembers where it is. */
export function tipCell(draft: Draft, robot: Robot): number {
  if (robot.tipArm !== control(draft, robot, ARM)) {
    const arm = directionOf(draft, robot, ARM);
    robot.tipArm = control(draft, robot, ARM);
    robot.tipX = rayX(draft, robot, arm, arm.tip);
    robot.tipY = rayY(robot, arm, arm.tip);
    robot.tipIndex = cellIndex(draft.ground, robot.tipX, robot.tipY);
  }
  return draft.ground.cells[robot.tipIndex];
}

/** The set of cells with no robot that a ray goes through, one bit for each. */
export function passing(materials: readonly Material[], missiles: boolean): number {
  const bare = materials.reduce<number>((set, material) => set | (1 << material), 0);
  return missiles ? bare | (bare << MISSILE_MARK) : bare;
}

/** The first step from `first` to `last` at which a robot's ray stops, or 0. */
export function trace(
  draft: Draft,
  robot: Robot,
  direction: Direction,
  first: number,
  last: number,
  passes: number,
): number {
  for (let step = first; step <= last; step++) {
    const cell = rayCell(draft, robot, direction, step);
    if (cell === Material.Empty) continue;
    // On a narrow map a ray can come round to its own robot.
    if (keyOf(cell) === 0 ? ((passes >> cell) & 1) === 0 : keyOf(cell) !== robot.key) return step;
  }
  return 0;
}
