import { FULL_TURN, strideX, strideY, travel } from '@bw/terrain/internal';
import { isInBody } from './shapes.ts';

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

/** The direction of a word, which is a signed angle. */
export function directionAt(word: number): Direction {
  return DIRECTIONS[(((word << 16) >> 16) + WHOLE_TURNS) % FULL_TURN];
}
