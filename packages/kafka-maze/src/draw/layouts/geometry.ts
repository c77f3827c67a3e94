import { checkInteger, checkObject } from '@private/checks';
import type { Point, Rect } from '../../grid.ts';
import { checkRoom, type Layout, type LayoutMaze, mazeData } from '../../layouts/layout.ts';
import { distance, turnsTo } from '../../layouts/shapes/circle.ts';
import { drawCircle } from './network.ts';
import { createPage, type Page, withMargin } from './page.ts';
import { joinStrokes, type Pen, turn } from './pen.ts';
import { createScene } from './scene.ts';
import { drawOutline } from './walled.ts';

/** A straight wall, in the coordinates of {@link placesOf}. */
export interface LayoutLine {
  readonly kind: 'line';
  readonly floor: number;
  readonly from: Point;
  readonly to: Point;
}

/** A curved wall of at most half a circle, with all that a canvas's `arc` takes. */
export interface LayoutArc extends Omit<LayoutLine, 'kind'> {
  readonly kind: 'arc';
  readonly centre: Point;
  readonly radius: number;
  /** In radians, clockwise from the right. */
  readonly startAngle: number;
  /** Less than `startAngle` if the arc runs anticlockwise. */
  readonly endAngle: number;
  readonly anticlockwise: boolean;
}

/** A wall, or a side of a room. */
export type LayoutWall = LayoutLine | LayoutArc;

/** The options of {@link layoutWalls}. */
export interface LayoutWallOptions {
  /** Leaves a gap in the outer wall at each end that is on the outline. Default `true`. */
  readonly openings?: boolean;
}

function toArc(line: LayoutLine, centre: Point): LayoutArc {
  const { from, to } = line;
  const [start, end] = [turnsTo(centre, from), turnsTo(centre, to)];
  const anticlockwise = turn(centre, from, to) < 0;
  const sweep = ((1 + end - start) % 1) - (anticlockwise ? 1 : 0);
  const [startAngle, endAngle] = [start, start + sweep].map((at) => 2 * Math.PI * (at - 0.25));
  const radius = distance(centre, from);
  return { ...line, kind: 'arc', centre, radius, startAngle, endAngle, anticlockwise };
}

function listWalls({ floorOf }: Page, draw: (pen: Pen) => void): LayoutWall[] {
  const walls: LayoutWall[] = [];
  joinStrokes(floorOf, draw, (floor, from, to, centre) => {
    const line = { kind: 'line', floor, from, to } as const;
    walls.push(centre ? toArc(line, centre) : line);
  });
  return walls;
}

/**
 * Lists the lines and arcs that {@link layoutToSvg} draws as walls, for a canvas or a 3D scene. A
 * weave has the sides of its corridors, and a graph its circles and the lines between them.
 *
 * @group Play on a canvas
 * @throws RangeError or TypeError for a bad maze or option, and past 1,048,576 rooms.
 * @example
 * ```ts
 * import { carveLayout, layoutWalls, polarLayout } from '@retro/kafka-maze/layouts';
 *
 * const context = document.createElement('canvas').getContext('2d')!;
 * for (const wall of layoutWalls(carveLayout(polarLayout({ rings: 6 })))) {
 *   context.moveTo(wall.from.x, wall.from.y);
 *   if (wall.kind === 'line') context.lineTo(wall.to.x, wall.to.y);
 *   else {
 *     const { centre, radius, startAngle, endAngle, anticlockwise } = wall;
 *     context.arc(centre.x, centre.y, radius, startAngle, endAngle, anticlockwise);
 *   }
 * }
 * context.stroke();
 * ```
 */
export function layoutWalls(maze: LayoutMaze, options: LayoutWallOptions = {}): LayoutWall[] {
  const data = mazeData(maze);
  const { openings = true } = checkObject('options', options);
  const scene = createScene(maze, data, openings);
  return listWalls(scene, (pen) => scene.style.walls(scene, pen));
}

/**
 * Lists the sides of a room, open or not, clockwise. Each begins where the last one ends.
 *
 * @group Play on a canvas
 * @throws RangeError or TypeError for a bad layout or room.
 * @example
 * ```ts
 * import { hexLayout, roomOutline } from '@retro/kafka-maze/layouts';
 *
 * const corners = roomOutline(hexLayout({ columns: 4, rows: 4 }), 5).map(({ from }) => from);
 * console.log(corners.length); // 6
 * ```
 */
export function roomOutline(layout: Layout, room: number): LayoutWall[] {
  const page = createPage(layout);
  checkRoom('room', room, layout);
  const draw = layout.kind === 'graph' ? drawCircle : drawOutline;
  return listWalls(page, (pen) => draw(page, pen, room));
}

/**
 * Gives the `viewBox` of a layout's SVG, which has a margin of 1 round the walls. Floors lie side by
 * side in it: give a `floor` for the part that one takes. Floor 0 lies where {@link placesOf} says.
 *
 * @group Play on a canvas
 * @throws RangeError or TypeError for a bad layout or floor.
 * @example
 * ```ts
 * import { layoutBounds, polarLayout } from '@retro/kafka-maze/layouts';
 *
 * console.log(layoutBounds(polarLayout({ rings: 5 }))); // { x: -1, y: -1, width: 22, height: 22 }
 * ```
 */
export function layoutBounds(layout: Layout, floor?: number): Rect {
  const { bounds, origins, shape } = createPage(layout);
  if (floor === undefined) return bounds;
  const origin = origins[checkInteger('floor', floor, 0, layout.floors - 1)];
  return withMargin(origin, shape.width, shape.height);
}
