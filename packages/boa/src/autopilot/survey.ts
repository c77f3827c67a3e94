import type { Boa } from '../boa.ts';
import { Ground } from '../cells.ts';
import {
  DIRECTIONS,
  type Direction,
  indexOf,
  isInside,
  neighbour,
  OPPOSITE,
  type Point,
} from '../geometry.ts';
import { cellAt } from '../grid.ts';
import { boaBody } from '../views.ts';

/** A cell that the head can get to, and the shortest way there. */
export interface Visit {
  readonly point: Point;
  readonly ticks: number;
  readonly direction: Direction;
  readonly previous?: Visit;
  /** Whether the boa lies here now. From such a cell it can follow its own trail for ever. */
  readonly onTrail: boolean;
}

/** For each cell of the body, the first tick on which the head may enter it. */
function releaseTicks(boa: Boa): Map<number, number> {
  const neckRelease = boa.length + boa.growth;
  return new Map(boaBody(boa).map((point, i) => [indexOf(boa, point), neckRelease + 1 - i]));
}

/** The cells that the head can get to, nearest first, counting on the tail to move away. */
export function* survey(boa: Boa): Generator<Visit> {
  const released = releaseTicks(boa);
  const seen = new Uint8Array(boa.width * boa.height);
  const queue: Visit[] = [{ point: boa.head, ticks: 0, direction: boa.direction, onTrail: true }];
  for (const previous of queue) {
    for (const direction of DIRECTIONS) {
      const point = neighbour(previous.point, direction);
      const index = indexOf(boa, point);
      if (direction === OPPOSITE[previous.direction] || !isInside(boa, point)) continue;
      if (seen[index] || cellAt(boa.internal.grid, index) === Ground.Wall) continue;
      const ticks = previous.ticks + 1;
      const release = released.get(index) ?? 0;
      if (ticks < release) continue;
      seen[index] = 1;
      const visit = { point, ticks, direction, previous, onTrail: release > 0 };
      queue.push(visit);
      yield visit;
    }
  }
}

export function routeTo(visit: Visit): Direction[] {
  const route: Direction[] = [];
  for (let at = visit; at.previous; at = at.previous) route.push(at.direction);
  return route.reverse();
}
