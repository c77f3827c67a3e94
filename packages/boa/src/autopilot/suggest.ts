import { type Boa, checkBoa, isOver } from '../boa.ts';
import type { Direction } from '../geometry.ts';
import { hunt } from './hunt.ts';
import { followTour } from './tour.ts';

/**
 * The autopilot: a direction for the next tick, from any state. With no clock, in an open arena
 * whose width or height is even, it tours every cell until the arena is full. Otherwise it takes
 * the shortest way to the prey that leaves it a way out.
 *
 * @example
 * ```ts
 * let boa = createBoa({ seed: 1, time: false });
 * do boa = stepBoa(boa, suggestBoaMove(boa));
 * while (boa.status === 'playing');
 * ```
 */
export function suggestBoaMove(boa: Boa): Direction {
  if (isOver(checkBoa(boa))) return boa.direction;
  return (boa.time === false ? followTour(boa) : undefined) ?? hunt(boa);
}
