import type { Boa } from '../boa.ts';
import { Ground, holdsBoa } from '../cells.ts';
import {
  DIRECTIONS,
  type Direction,
  distanceBetween,
  indexOf,
  isInside,
  isSamePoint,
  neighbour,
  OPPOSITE,
  type Point,
} from '../geometry.ts';
import { cellAt } from '../grid.ts';
import { boaBody } from '../views.ts';

/** Further than this, a search that heads for the prey is quicker than one that spreads evenly. */
const NEAR = 64;

/** A cell that the head can get to, and the shortest way there. */
export interface Visit {
  readonly point: Point;
  readonly ticks: number;
  readonly direction: Direction;
  readonly previous?: Visit;
  /** Whether the boa lies here now. From such a cell it can follow its own trail for ever. */
  readonly onTrail: boolean;
}

function firstVisit({ head, direction }: Boa): Visit {
  return { point: head, ticks: 0, direction, onTrail: true };
}

/** For each cell of the body, the first tick on which the head may enter it. */
function releaseTicks(boa: Boa): Map<number, number> {
  const neckRelease = boa.length + boa.growth;
  return new Map(boaBody(boa).map((point, i) => [indexOf(boa, point), neckRelease + 1 - i]));
}

/**
 * Gives a function that takes one step on from a visit, counting on the tail to move away. It gives
 * nothing for a cell that is blocked, or that it has already reached as soon.
 */
function createStepper(boa: Boa): (previous: Visit, direction: Direction) => Visit | undefined {
  const released = releaseTicks(boa);
  const soonest = new Map<number, number>();
  return (previous, direction) => {
    if (direction === OPPOSITE[previous.direction]) return undefined;
    const point = neighbour(previous.point, direction);
    const index = indexOf(boa, point);
    if (!isInside(boa, point)) return undefined;
    const cell = cellAt(boa.internal.grid, index);
    if (cell === Ground.Wall) return undefined;
    const ticks = previous.ticks + 1;
    const release = holdsBoa(cell) ? (released.get(index) ?? 0) : 0;
    if (ticks < release || (soonest.get(index) ?? Infinity) <= ticks) return undefined;
    soonest.set(index, ticks);
    return { point, ticks, direction, previous, onTrail: release > 0 };
  };
}

/** The first of the cells that the head can get to, nearest first, for which `isGoal` holds. */
export function findNearest(boa: Boa, isGoal: (visit: Visit) => boolean): Visit | undefined {
  const stepOn = createStepper(boa);
  const queue = [firstVisit(boa)];
  for (const previous of queue) {
    for (const direction of DIRECTIONS) {
      const visit = stepOn(previous, direction);
      if (visit && isGoal(visit)) return visit;
      if (visit) queue.push(visit);
    }
  }
  return undefined;
}

/** A* on a grid: a step either keeps the least possible length of the route, or adds 2 to it. */
function findFarPrey(boa: Boa): Visit | undefined {
  const stepOn = createStepper(boa);
  let [best, longer]: Visit[][] = [[firstVisit(boa)], []];
  for (; best.length > 0; [best, longer] = [longer, best]) {
    for (let previous = best.pop(); previous; previous = best.pop()) {
      const distance = distanceBetween(previous.point, boa.prey);
      if (distance === 0) return previous;
      for (const direction of DIRECTIONS) {
        const visit = stepOn(previous, direction);
        if (visit) (distanceBetween(visit.point, boa.prey) < distance ? best : longer).push(visit);
      }
    }
  }
  return undefined;
}

/** A shortest way to the prey, if there is one. */
export function routeToPrey(boa: Boa): Direction[] | undefined {
  const end =
    distanceBetween(boa.head, boa.prey) > NEAR
      ? findFarPrey(boa)
      : findNearest(boa, ({ point }) => isSamePoint(point, boa.prey));
  if (!end) return undefined;
  const route: Direction[] = [];
  for (let at = end; at.previous; at = at.previous) route.push(at.direction);
  return route.reverse();
}
