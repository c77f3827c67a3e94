import type { Boa } from '../boa.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from '../geometry.ts';
import { stepBoa } from '../step.ts';
import { findNearest, routeToPrey } from './search.ts';

/** How long the boa waits for a safe way to a prey, in ticks for each cell of the arena. */
const MOST_WAIT = 2;
/** A detour moves the prey further off, so the last chance comes a little before the last tick. */
const SPARE_TICKS = 8;
/** So much room beyond the boa's own length is as good as endless, and is counted no further. */
const ENOUGH_CELLS = 4096;
/** More than any count of cells. */
const UNBOUNDED = 0x4000_0000;

/** The cells left to live in, or at least `UNBOUNDED`: the more, the longer the way to the trail. */
function roomOf(boa: Boa): number {
  if (boa.status !== 'playing') return boa.status === 'won' ? UNBOUNDED : -1;
  const enough = ENOUGH_CELLS + boa.length;
  let cells = 0;
  const end = findNearest(boa, ({ onTrail }) => onTrail || ++cells > enough);
  return end ? UNBOUNDED + end.ticks : cells;
}

/** Taking the long way round changes the shape of the boa, until the prey is safe to take. */
function takeDetour(boa: Boa): Direction {
  const options = DIRECTIONS.filter((direction) => direction !== OPPOSITE[boa.direction]);
  const rooms = options.map((direction) => roomOf(stepBoa(boa, direction)));
  return options[rooms.indexOf(Math.max(...rooms))];
}

/** Goes for the prey when that leaves a way out, or when there is nothing more to wait for. */
export function hunt(boa: Boa): Direction {
  const route = routeToPrey(boa);
  // Without this, a prey in a dead end would keep a game with no clock going for ever.
  const isOverdue = boa.tick - boa.internal.lastMealTick > MOST_WAIT * boa.width * boa.height;
  if (!route) return isOverdue ? boa.direction : takeDetour(boa);
  const lastChance = isOverdue || (boa.time !== false && boa.time <= route.length + SPARE_TICKS);
  const isSafe = roomOf(route.reduce(stepBoa, boa)) >= UNBOUNDED;
  return isSafe || lastChance ? route[0] : takeDetour(boa);
}
