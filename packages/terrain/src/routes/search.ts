import { ROBOT_RADIUS, STUN_RANGE } from '../disc.ts';
import { offsetX, type Point, rectContains, wrapX } from '../geometry.ts';
import { computerRect, SiteShape, ZONE_CENTER } from '../sites.ts';
import { type Ground, groundAt, OPEN } from './ground.ts';
import { isStanding, offerMoves, type Robot } from './moves.ts';
import { extendTrail, openTrail, placesTo } from './trail.ts';

const AXES = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
] as const;

/** Whether a stun ray along one of the axes hits the computer of that site. */
function canStun({ ground, x, y }: Robot, site: Point): boolean {
  return AXES.some(([dx, dy]) => {
    let step = ROBOT_RADIUS + 1;
    while (step < STUN_RANGE && (1 << groundAt(ground, x + dx * step, y + dy * step)) & OPEN)
      step++;
    return rectContains(computerRect(site), x + dx * step, y + dy * step, ground.width);
  });
}

/** The fewest steps sideways to come within range of a site. It never overestimates. */
function stepsLeft(x: number, site: Point, width: number): number {
  const half = SiteShape.ComputerSide >> 1;
  return Math.max(0, Math.abs(offsetX(x, site.x + half, width)) - half - STUN_RANGE);
}

/** A* from one site's zone to within range of another's computer. It gives the places passed. */
export function searchRoute(
  ground: Ground,
  from: Point,
  to: Point,
  mayBridge: boolean,
): number[] | undefined {
  const { width } = ground;
  const trail = openTrail(ground);
  const costs = new Int32Array(ground.pixels.length);
  // Costs are small integers, so the queue is a list of places for each estimate.
  const queue: number[][] = [];
  const reach = (place: number, cost: number): void => {
    const estimate = cost + stepsLeft(place % width, to, width);
    costs[place] = cost;
    while (queue.length <= estimate) queue.push([]);
    queue[estimate].push(place);
  };
  reach((from.y + ZONE_CENTER.y) * width + wrapX(from.x + ZONE_CENTER.x, width), 1);

  for (const [estimate, places] of queue.entries()) {
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      const robot = { ground, trail, place, x: place % width, y: Math.floor(place / width) };
      const left = stepsLeft(robot.x, to, width);
      if (costs[place] + left !== estimate) continue;
      if (left === 0 && canStun(robot, to) && isStanding(robot)) return placesTo(trail, place);
      offerMoves(robot, mayBridge, (dx, dy, price) => {
        const next = (robot.y + dy) * width + wrapX(robot.x + dx, width);
        const cost = costs[robot.place] + price;
        if (costs[next] !== 0 && costs[next] <= cost) return;
        extendTrail(trail, robot.place, next, Math.max(1, Math.abs(dx)));
        reach(next, cost);
      });
    }
  }
  return undefined;
}
