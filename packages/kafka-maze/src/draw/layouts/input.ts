import { checkInteger } from '@private/checks';
import { NO_ROOM } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { checkPlace, type Layout, type LayoutMaze, layoutData } from '../../layouts/layout.ts';
import { waysFrom } from '../../layouts/rooms.ts';
import { distance } from '../../layouts/shapes/circle.ts';
import { createPage } from './page.ts';

/** A point or a direction, with y down. */
export interface FloorPoint extends Point {
  /** Default: none. */
  readonly floor?: number;
}

/** A passage, and the direction in which it leads, 1 long. */
interface Way extends Point {
  readonly room: number;
}

const ORIGIN = { x: 0, y: 0 };
const ARROWS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
/** The cosines of a little over 45°, and a little under 90°. */
const AHEAD = 0.7;
const ASIDE = 0.01;

/**
 * Finds the room under a point, or `undefined` where there is none. With a `floor`, the point is on
 * that floor, as in {@link placesOf}; without, it is in the SVG, where floors lie side by side.
 *
 * @group Play on a canvas
 * @throws RangeError or TypeError for a bad layout, point or floor.
 * @example
 * ```ts
 * import { polarLayout, roomAt } from '@retro/kafka-maze/layouts';
 *
 * const layout = polarLayout({ rings: 5 });
 * console.log(roomAt(layout, { x: 10, y: 10 }), roomAt(layout, { x: 0, y: 0 })); // 0 undefined
 * ```
 */
export function roomAt(layout: Layout, point: FloorPoint): number | undefined {
  const { shape, origins } = createPage(layout);
  const { x, y } = checkPlace('point', point);
  const given = point.floor;
  const floor =
    given === undefined
      ? origins.findLastIndex((origin) => x >= origin.x && y >= origin.y)
      : checkInteger('point.floor', given, 0, layout.floors - 1);
  if (floor < 0) return undefined;
  const origin = given === undefined ? origins[floor] : ORIGIN;
  const cell = shape.cellAt({ x: x - origin.x, y: y - origin.y });
  const room = layoutData(layout).cells.indexOf(floor * shape.cells + cell);
  return cell === NO_ROOM || room < 0 ? undefined : room;
}

function cosine(way: Way, direction: Point): number {
  return (way.x * direction.x + way.y * direction.y) / distance(direction, ORIGIN);
}

function nearestWays(ways: readonly Way[], direction: Point, least: number): Way[] {
  return ways
    .filter((way) => cosine(way, direction) > least)
    .sort((a, b) => cosine(b, direction) - cosine(a, direction));
}

/** A way for each arrow key, if any: as many different ways as can be, and then the straightest. */
function shareOut(
  ways: readonly Way[],
  arrows: readonly Point[],
): { chosen: (Way | undefined)[]; worth: number } {
  if (arrows.length === 0) return { chosen: [], worth: 0 };
  const [arrow, ...others] = arrows;
  return [...nearestWays(ways, arrow, ASIDE).slice(0, ARROWS.length), undefined]
    .map((way) => {
      const left = ways.filter((other) => other !== way);
      const { chosen, worth } = shareOut(left, others);
      const gain = way ? ARROWS.length + cosine(way, arrow) : 0;
      return { chosen: [way, ...chosen], worth: worth + gain };
    })
    .reduce((best, share) => (share.worth > best.worth ? share : best));
}

/**
 * Finds where a move from a room leads, or `undefined` at a wall: through the passage that is nearest
 * the direction, within 45°. Where two passages lie towards one arrow key, a free key beside it takes
 * the other. A direction whose `floor` is 1 or -1 takes the stairs up or down.
 *
 * @group Play on a canvas
 * @throws RangeError or TypeError for a bad maze, room or direction.
 * @example
 * ```ts
 * import { carveLayout, roomToward, squareLayout } from '@retro/kafka-maze/layouts';
 *
 * const row = carveLayout(squareLayout({ columns: 3, rows: 1 }));
 * console.log(roomToward(row, 0, { x: 1, y: 0 }), roomToward(row, 0, { x: 0, y: 1 })); // 1 undefined
 * ```
 */
export function roomToward(
  maze: LayoutMaze,
  room: number,
  direction: FloorPoint,
): number | undefined {
  const beyond = waysFrom(maze, room);
  const { x, y } = checkPlace('direction', direction);
  const { floor: climb = 0 } = direction;
  checkInteger('direction.floor', climb, -1, 1);
  const { floorOf, centreOf } = createPage(maze);
  const rooms = beyond.filter((next) => floorOf(next) === floorOf(room) + climb);
  if (climb !== 0) return rooms[0];
  const ways = rooms.map((next): Way => {
    const [from, to] = [centreOf(room), centreOf(next)];
    const length = distance(from, to);
    return { room: next, x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  });
  const key = ARROWS.findIndex((arrow) => arrow.x === Math.sign(x) && arrow.y === Math.sign(y));
  const shared = key < 0 ? undefined : shareOut(ways, ARROWS).chosen[key];
  return (shared ?? nearestWays(ways, direction, AHEAD)[0])?.room;
}
