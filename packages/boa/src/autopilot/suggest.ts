import { type Boa, checkBoa, isOver } from '../boa.ts';
import type { Direction } from '../geometry.ts';
import { hunt } from './hunt.ts';
import { followTour } from './tour.ts';

/**
 * The autopilot: a direction for the next tick, from any state.
 *
 * With no clock, in an open arena whose width or height is even, it tours every cell until the arena
 * is full. Otherwise it takes the shortest way to the prey that leaves it a way out.
 *
 * @group Observe and automate
 * @throws TypeError when `boa` is not a game.
 * @example
 * ```ts
 * import { createBoa, stepBoa, suggestBoaMove } from '@retro/boa';
 *
 * let boa = createBoa({ seed: 1, width: 12, height: 8, time: false });
 * do boa = stepBoa(boa, suggestBoaMove(boa));
 * while (boa.status === 'playing');
 * console.log(boa.status); // won
 * ```
 */
export function suggestBoaMove(boa: Boa): Direction {
  if (isOver(checkBoa(boa))) return boa.direction;
  return (boa.time === false ? followTour(boa) : undefined) ?? hunt(boa);
}
