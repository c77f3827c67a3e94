import { checkList, checkObject, throwBadArgument } from '@private/checks';
import { checkRoom, type LayoutMaze, type MazeData, mazeData } from '../../layouts/layout.ts';
import { STAIR_SIDES } from '../../layouts/link-rooms.ts';
import { isPassage, measureFrom, solveLayout } from '../../layouts/search.ts';
import { FINE_GRAIN } from '../../layouts/shapes/shape.ts';
import type { MazeColors } from '../colors.ts';
import { ROUNDED, readLook, type SvgOptions, svgDocument } from '../svg-frame.ts';
import { bandsOf } from '../svg-parts.ts';
import { svgPaths } from './path-data.ts';
import { type Pen, polygon } from './pen.ts';
import { createScene } from './scene.ts';
import type { Scene } from './style.ts';

const DEFAULT_THICKNESS = 0.3;
const WOVEN_THICKNESS = 0.18;
const MARK_RADIUS = 0.45;

/** The options of {@link layoutToSvg}. Lengths are in cells, as on tiles: rooms are about 2 apart. */
export interface LayoutSvgOptions
  extends MazeColors,
    Pick<SvgOptions, 'colorByDistance' | 'cellSize' | 'title'> {
  /** `true` draws a shortest path; an array of rooms draws that path. Default `false`. */
  readonly solution?: boolean | readonly number[];
  /** From 0.02 to 1.5. Default 0.3, or 0.18 if woven. */
  readonly wallThickness?: number;
  /** Leaves a gap in the outer wall at each end that is on the outline. Default `true`. */
  readonly openings?: boolean;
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
  return checkList('solution', solution, (name, room, i) => {
    checkRoom(name, room, maze);
    if (i === 0 || sideTowards(data, room, solution[i - 1]) >= 0) return room;
    return throwBadArgument(RangeError, name, `a neighbour of room ${solution[i - 1]}`, room);
  });
}

function drawDistances(scene: Scene, start: number, colors: string[]): string[] {
  if (colors.length === 0) return [];
  const bands = colors.map((): number[] => []);
  bandsOf(measureFrom(scene.data, start), colors.length).forEach((band, room) => {
    bands[band]?.push(room);
  });
  // The stroke hides the hairline that smoothing leaves between two bands.
  return colors.map((color, band) =>
    svgPaths(scene, `fill="${color}" stroke="${color}"`, 0.06, scene.grain, (pen) => {
      for (const room of bands[band]) scene.style.floor(scene, pen, room);
    }),
  );
}

function drawTrail(scene: Scene, pen: Pen, path: readonly number[]): void {
  const side = (room: number, other: number | undefined): number | undefined => {
    if (other === undefined) return scene.openings.get(room);
    const isStairs = scene.floorOf(room) !== scene.floorOf(other);
    return isStairs ? undefined : sideTowards(scene.data, room, other);
  };
  path.forEach((room, i) => {
    const [entry, exit] = [side(room, path[i - 1]), side(room, path[i + 1])];
    scene.style.trail(scene, pen, room, entry, exit);
    if (entry !== undefined || exit !== undefined) return;
    // A path that only takes the stairs would leave no mark on this floor.
    const { x, y } = scene.centreOf(room);
    pen(room, { x: x - MARK_RADIUS, y }, { x: x + MARK_RADIUS, y });
  });
}

/** A triangle that points up or down in each room that has stairs. */
function drawStairs({ data, centreOf }: Scene, pen: Pen, { rooms, floors }: LayoutMaze): void {
  for (let room = 0; floors > 1 && room < rooms; room++) {
    const slot = data.starts[room + 1] - STAIR_SIDES;
    const ways = [-1, 1].filter((_, side) => isPassage(data, slot + side));
    for (const way of ways) {
      const { x, y } = centreOf(room);
      const base = y + way * (ways.length > 1 ? 0.08 : -0.28);
      polygon(pen, room, [
        { x: x - 0.4, y: base },
        { x: x + 0.4, y: base },
        { x, y: base + way * 0.56 },
      ]);
    }
  }
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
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
  const { solution = false, openings = true } = checkObject('options', options);
  const look = readLook(options, data.weave ? WOVEN_THICKNESS : DEFAULT_THICKNESS);
  const path = readPath(maze, data, solution);
  const scene = createScene(maze, data, openings);
  const [start, exit] = [maze.start, maze.exit].map((room) => {
    const [{ x, y }, origin] = [scene.centreOf(room), scene.origins[scene.floorOf(room)]];
    return { x: rounded(x + origin.x), y: rounded(y + origin.y) };
  });
  const [walls, trail] = [look.wall, look.solution].map((color) => `stroke="${color}" ${ROUNDED}`);
  return svgDocument(look, { ...scene.bounds, corner: `${scene.bounds.x}`, start, exit }, [
    ...drawDistances(scene, maze.start, look.bands),
    svgPaths(scene, walls, look.thickness, scene.grain, (pen) => scene.style.walls(scene, pen)),
    svgPaths(scene, trail, 0.4, FINE_GRAIN, (pen) => drawTrail(scene, pen, path)),
    svgPaths(scene, `fill="${look.wall}"`, 0, FINE_GRAIN, (pen) => drawStairs(scene, pen, maze)),
  ]);
}
