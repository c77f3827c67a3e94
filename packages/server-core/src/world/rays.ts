// The rays that the camera, the arm, beams and missiles follow.
import { Io } from '@bw/r42-vm';
import type { Point } from '@bw/terrain';
import { firstFilledStep, travel, wrapX } from '@bw/terrain/internal';
import { watchBeam } from '../shortcuts/beams.ts';
import { cached } from '../shortcuts/caches.ts';
import { rememberedTip } from '../shortcuts/cells.ts';
import { control } from './controls.ts';
import { type Direction, directionAt } from './directions.ts';
import type { Beam, Draft, Pixel, Robot } from './draft.ts';
import { pixelAt } from './scene.ts';

/** Where `ARM` or `CAMERA` points. */
export function directionOf(draft: Draft, robot: Robot, address: number): Direction {
  return directionAt(control(draft, robot, address));
}

export function rayPixel(draft: Draft, from: Point, direction: Direction, step: number): Pixel {
  const { strideX, strideY } = direction;
  return pixelAt(draft, from.x + travel(strideX, step), from.y + travel(strideY, step));
}

/** The first pixel of the arm's ray outside the robot. It holds until the robot or its arm moves. */
export function tipOf(draft: Draft, robot: Robot): Pixel {
  return rememberedTip(cached(draft), cached(robot));
}

/** The first step outside a robot, and within range, at which a ray stops; or 0. Bare air never does. */
export function traceRay(
  draft: Draft,
  robot: Robot,
  direction: Direction,
  range: number,
  stopsAt: (draft: Draft, pixel: Pixel, robot: Robot) => boolean,
): number {
  for (let step = direction.tip; ; step++) {
    step = firstFilledStep(draft.ground, robot, direction.strideX, direction.strideY, step, range);
    if (step === 0 || stopsAt(draft, rayPixel(draft, robot, direction, step), robot)) return step;
  }
}

/** The step at which a beam from the arm stops, or 0. */
export function traceBeam(draft: Draft, robot: Robot, { range, stopsAt }: Beam): number {
  const step = traceRay(draft, robot, directionOf(draft, robot, Io.ARM), range, stopsAt);
  watchBeam(cached(draft), cached(robot), step || range);
  return step;
}

/** The pixel at a step of the arm's ray. */
export function armPixel(draft: Draft, robot: Robot, step: number): Pixel {
  return rayPixel(draft, robot, directionOf(draft, robot, Io.ARM), step);
}

/** The first step within range at which the arm's ray is on a pixel outside the robot, or 0. */
export function armStepOn(draft: Draft, robot: Robot, range: number, pixel: Pixel): number {
  const down = pixel.y - robot.y;
  if (Math.abs(down) > range) return 0;
  const { strideX, strideY, tip } = directionOf(draft, robot, Io.ARM);
  const across = wrapX(strideX < 0 ? robot.x - pixel.x : pixel.x - robot.x, draft.ground.width);
  // No step goes further than a pixel, and no two less than one.
  const nearest = Math.max(across, Math.abs(down));
  for (let step = Math.max(tip, nearest); step <= Math.min(range, 2 * nearest); step++) {
    if (travel(strideY, step) === down && Math.abs(travel(strideX, step)) === across) return step;
  }
  return 0;
}
