import { checkBoolean, checkObject, throwBadArgument } from '@private/checks';
import { UNREACHED } from '../../analyse/flood.ts';
import type { Point } from '../../grid.ts';
import { checkRoom, type LayoutMaze, type MazeData, mazeData } from '../../layouts/layout.ts';
import { STAIR_SIDES } from '../../layouts/link-rooms.ts';
import { isPassage, measureFrom, solveLayout } from '../../layouts/search.ts';
import { type MazeColors, readColors } from '../colors.ts';
import { checkThickness, ROUNDED, svgFrame } from '../svg-frame.ts';
import { escaped, paths, readDistanceColors } from '../svg-parts.ts';
import { NETWORK } from './network.ts';
import { createPen, rounded } from './pen.ts';
import { createScene, type Scene, type Style } from './scene.ts';
import { WALLED } from './walled.ts';
import { WOVEN } from './woven.ts';

const MAX_DRAWN_ROOMS = 1_048_576;
const DEFAULT_THICKNESS = 0.3;
const WOVEN_THICKNESS = 0.18;
const MARK_RADIUS = 0.45;

/** The options of {@link layoutToSvg}. Lengths are in cells, as on tiles: rooms are about 2 apart. */
export interface LayoutSvgOptions extends MazeColors {
  /** `true` draws a shortest path; an array of rooms draws that path. Default `false`. */
  readonly solution?: boolean | readonly number[];
  /** From 0.02 to 1.5. Default 0.3, or 0.18 if woven. */
  readonly wallThickness?: number;
  /**
   * Colours the rooms by the steps from the start: `true` from yellow to blue, or with up to 256
   * colours of yours, from near to far. Default `false`.
   */
  readonly colorByDistance?: boolean | readonly string[];
  /** Leaves a gap in the outer wall at each end that is on the outline. Default `true`. */
  readonly openings?: boolean;
  /** Pixels for each cell, from 0.01 to 1,000. Default 12. */
  readonly cellSize?: number;
  /** The picture's name, for screen readers and tooltips. Default `'Maze'`. */
  readonly title?: string;
}

function sideTowards({ starts, links }: MazeData, room: number, other: number): number {
  return links.subarray(starts[room], starts[room + 1]).indexOf(other);
}

function readPath(
  maze: LayoutMaze,
  data: MazeData,
  solution: boolean | readonly number[],
): number[] {
  if (typeof solution === 'boolean') return (solution && solveLayout(maze)) || [];
  if (!Array.isArray(solution))
    throwBadArgument(TypeError, 'solution', 'true, false or rooms', solution);
  return Array.from(solution, (room, i) => {
    checkRoom(`solution[${i}]`, room, maze);
    if (i === 0 || sideTowards(data, room, solution[i - 1]) >= 0) return room;
    return throwBadArgument(
      RangeError,
      `solution[${i}]`,
      `a neighbour of room ${solution[i - 1]}`,
      room,
    );
  });
}

function drawWalls(scene: Scene, style: Style, rooms: number): string {
  const pen = createPen();
  for (let room = 0; room < rooms; room++) style.walls(scene, pen, room);
  return pen.data();
}

function drawDistances(scene: Scene, style: Style, start: number, colors: string[]): string[] {
  if (colors.length === 0) return [];
  const distances = measureFrom(scene.data, start);
  const farthest = distances.reduce((most, distance) => Math.max(most, distance));
  const pens = colors.map(createPen);
  distances.forEach((distance, room) => {
    if (distance === UNREACHED) return;
    style.floor(scene, pens[Math.floor((distance * colors.length) / (farthest + 1))], room);
  });
  // The stroke hides the hairline that smoothing leaves between two bands.
  return colors.map((color, band) =>
    paths(`fill="${color}" stroke="${color}" stroke-width=".06"`, pens[band].data()),
  );
}

function drawTrail(scene: Scene, style: Style, path: readonly number[]): string {
  const pen = createPen();
  const side = (room: number, other: number | undefined): number | undefined => {
    if (other === undefined) return scene.openings.get(room);
    const isStairs = scene.originOf(room) !== scene.originOf(other);
    return isStairs ? undefined : sideTowards(scene.data, room, other);
  };
  path.forEach((room, i) => {
    const [entry, exit] = [side(room, path[i - 1]), side(room, path[i + 1])];
    style.trail(scene, pen, room, entry, exit);
    if (entry !== undefined || exit !== undefined) return;
    // A path that only takes the stairs would leave no mark on this floor.
    const { x, y } = scene.shape.centre(scene.enter(pen, room));
    pen.move({ x: x - MARK_RADIUS, y });
    pen.line({ x: x + MARK_RADIUS, y });
  });
  return pen.data();
}

/** A triangle that points up or down in each room that has stairs. */
function drawStairs({ data, shape, enter }: Scene, { rooms, floors }: LayoutMaze): string {
  const pen = createPen();
  for (let room = 0; floors > 1 && room < rooms; room++) {
    const slot = data.starts[room + 1] - STAIR_SIDES;
    const ways = [-1, 1].filter((_, side) => isPassage(data, slot + side));
    for (const way of ways) {
      const { x, y } = shape.centre(enter(pen, room));
      const base = y + way * (ways.length > 1 ? 0.08 : -0.28);
      pen.polygon([
        { x: x - 0.4, y: base },
        { x: x + 0.4, y: base },
        { x, y: base + way * 0.56 },
      ]);
    }
  }
  return pen.data();
}

function onPage({ data, shape, originOf }: Scene, room: number): Point {
  const { x, y } = shape.centre(data.cells[room] % shape.cells);
  return { x: rounded(x + originOf(room).x), y: rounded(y + originOf(room).y) };
}

/**
 * Draws a carved layout as an SVG document, which can also be put straight into a page. The title
 * and the colours are escaped, so they may come from users.
 *
 * @group Carve, solve and draw
 * @throws RangeError or TypeError for a bad maze or option, and past 1,048,576 rooms.
 * @example
 * ```ts
 * import { carveLayout, layoutToSvg, polarLayout } from '@retro/kafka-maze/layouts';
 *
 * const maze = carveLayout(polarLayout({ rings: 10 }), { seed: 1 });
 * console.log(layoutToSvg(maze, { solution: true, colorByDistance: true }));
 * ```
 */
export function layoutToSvg(maze: LayoutMaze, options: LayoutSvgOptions = {}): string {
  const data = mazeData(maze);
  if (maze.rooms > MAX_DRAWN_ROOMS) {
    throwBadArgument(RangeError, 'maze.rooms', `at most ${MAX_DRAWN_ROOMS} to draw`, maze.rooms);
  }
  const {
    solution = false,
    wallThickness = data.weave ? WOVEN_THICKNESS : DEFAULT_THICKNESS,
    colorByDistance = false,
    openings = true,
  } = checkObject('options', options);
  checkThickness(wallThickness);
  const colors = readColors(options, escaped);
  const frame = svgFrame(options, colors.background);
  const bandColors = readDistanceColors(colorByDistance);
  const path = readPath(maze, data, solution);
  const scene = createScene(maze, data, checkBoolean('openings', openings));
  const style = maze.kind === 'graph' ? NETWORK : data.weave ? WOVEN : WALLED;
  const [start, exit] = [onPage(scene, maze.start), onPage(scene, maze.exit)];
  const pen = (color: string, width: number): string =>
    `stroke="${color}" stroke-width="${width}" ${ROUNDED}`;
  return frame({ corner: '0', width: rounded(scene.width), height: rounded(scene.height) }, [
    ...drawDistances(scene, style, maze.start, bandColors),
    paths(pen(colors.wall, wallThickness), drawWalls(scene, style, maze.rooms)),
    paths(pen(colors.solution, 0.4), drawTrail(scene, style, path)),
    `<circle fill="${colors.start}" cx="${start.x}" cy="${start.y}" r="${MARK_RADIUS}"/>`,
    `<path fill="${colors.exit}" d="M${exit.x} ${exit.y}m-.55 0 .55-.55 .55 .55-.55 .55z"/>`,
    paths(`fill="${colors.wall}"`, drawStairs(scene, maze)),
  ]);
}
