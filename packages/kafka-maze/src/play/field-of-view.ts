import { checkNumber, checkObject } from '@private/checks';
import { hasSeam } from '../analyse/neighbours.ts';
import { OPEN } from '../constants.ts';
import { checkedCell, type Grid, type GridLike, type Point, readGrid } from '../grid.ts';

/** The options of {@link fieldOfView}. */
export interface ViewOptions {
  /** The cell of the viewer. */
  readonly from: Point;
  /** How far the viewer sees, in a straight line between the centres of cells. Default: no limit. */
  readonly radius?: number;
}

/**
 * Adds what is seen in the quarter of the plane that lies towards (dx, dy). A beam is its depth and
 * the slopes of its two edges. Slopes are fractions, since rounding would break the symmetry.
 */
function scan(
  grid: Grid,
  from: Point,
  radius: number,
  dx: number,
  dy: number,
  seen: Point[],
): void {
  const { width, height, cells } = grid;
  const seam = hasSeam(grid);
  const beams = [{ depth: 1, low: -1, lowRun: 1, high: 1, highRun: 1 }];
  for (let beam = beams.pop(); beam; beam = beams.pop()) {
    let { depth, low, lowRun, high, highRun } = beam;
    for (let isLit = true; isLit && depth <= radius; depth++) {
      const reach = Math.sqrt(radius * radius - depth * depth) | 0;
      const first = Math.max(-reach, Math.floor((depth * low) / lowRun + 0.5)) | 0;
      const last = Math.min(reach, Math.ceil((depth * high) / highRun - 0.5)) | 0;
      isLit = false;
      for (let side = first; side <= last; side++) {
        let x = (from.x + depth * dx - side * dy) | 0;
        const y = (from.y + depth * dy + side * dx) | 0;
        if (seam) x = ((x % width) + width) % width;
        const isInside = x >= 0 && x < width && y >= 0 && y < height;
        const isOpen = isInside && cells[y * width + x] === OPEN;
        // An open cell is seen only if its centre is, which makes sight symmetric.
        const isSeen = isOpen
          ? side * lowRun >= depth * low && side * highRun <= depth * high
          : isInside;
        // Two quarters share each diagonal, and agree about it.
        if (isSeen && side < depth) seen.push({ x, y });
        if (isOpen && !isLit && side > first) {
          low = 2 * side - 1;
          lowRun = 2 * depth;
        } else if (isLit && !isOpen) {
          beams.push({ depth: depth + 1, low, lowRun, high: 2 * side - 1, highRun: 2 * depth });
        }
        isLit = isOpen;
      }
    }
  }
}

/**
 * Lists the cells that can be seen from one, each once, with that cell and the walls in sight. It
 * uses symmetric shadowcasting: of two open cells, each sees the other or neither does. Sight passes
 * through the seam of a cylinder.
 *
 * @group Play on a maze
 * @throws RangeError or TypeError for a bad maze, a cell outside it, or a negative radius.
 * @example
 * ```ts
 * import { fieldOfView, generateCave, mazeToText } from '@retro/kafka-maze';
 *
 * const cave = generateCave({ seed: 1 });
 * console.log(mazeToText(cave, { solution: fieldOfView(cave, { from: cave.start, radius: 8 }) }));
 * ```
 */
export function fieldOfView(maze: GridLike, options: ViewOptions): Point[] {
  const grid = readGrid('maze', maze);
  const { from, radius = Infinity } = checkObject('options', options);
  checkedCell('from', from, grid);
  const limit = Math.min(checkNumber('radius', radius, 0, Infinity), grid.width + grid.height);
  const seen = [{ x: from.x, y: from.y }];
  scan(grid, from, limit, 0, -1, seen);
  scan(grid, from, limit, 1, 0, seen);
  scan(grid, from, limit, 0, 1, seen);
  scan(grid, from, limit, -1, 0, seen);
  if (!hasSeam(grid) || 2 * limit < grid.width) return seen;
  // Round a narrow cylinder, a cell may be seen both ways.
  return [...new Map(seen.map((point) => [point.y * grid.width + point.x, point])).values()];
}
