import { checkNumber, checkObject } from '@private/checks';
import { hasSeam } from '../analyse/neighbours.ts';
import { DOWN, LEFT, OPEN, RIGHT, SIDE_COUNT, UP } from '../constants.ts';
import { checkedCell, type Grid, type GridLike, type Point, readGrid } from '../grid.ts';

/** The options of {@link fieldOfView}. */
export interface ViewOptions {
  /** The cell of the viewer. */
  readonly from: Point;
  /** How far the viewer sees, in a straight line between the centres of cells. Default: no limit. */
  readonly radius?: number;
}

/** Light that reaches a row. Its edges' slopes are fractions, since rounding would break symmetry. */
interface Beam {
  readonly depth: number;
  readonly low: number;
  readonly lowRun: number;
  readonly high: number;
  readonly highRun: number;
  /** The beam to follow after this one. */
  readonly next: Beam | undefined;
}

const WHOLE_QUARTER: Beam = { depth: 1, low: -1, lowRun: 1, high: 1, highRun: 1, next: undefined };

function castShadows(grid: Grid, fromX: number, fromY: number, squaredRadius: number): Point[] {
  const { width, height, cells } = grid;
  const seam = hasSeam(grid);
  // Growing a list would take a third of a small view's time.
  const seen = new Array<Point>(Math.min(3 * squaredRadius + 1, 256));
  seen[0] = { x: fromX, y: fromY };
  let count = 1;
  // Round a narrow cylinder, a cell may be seen many ways.
  const wrapsRound = seam && 4 * squaredRadius >= width * width;
  const listed = wrapsRound ? new Uint8Array(cells.length) : undefined;
  if (listed) listed[fromY * width + fromX] = 1;
  for (let quarter = 0; quarter < SIDE_COUNT; quarter++) {
    const dx = +(quarter === RIGHT) - +(quarter === LEFT);
    const dy = +(quarter === DOWN) - +(quarter === UP);
    for (let beam: Beam | undefined = WHOLE_QUARTER; beam; ) {
      let { depth, low, lowRun, high, highRun }: Beam = beam;
      beam = beam.next;
      for (let isLit = true; isLit && depth * depth <= squaredRadius; depth++) {
        // The cells that the edges cross. Counting from the diagonals makes the divisions round down.
        const first = (((2 * depth * (low + lowRun) + lowRun) / (2 * lowRun)) | 0) - depth;
        const last = depth - (((2 * depth * (highRun - high) + highRun) / (2 * highRun)) | 0);
        // An open cell is seen only if its centre is.
        const firstOpen = first + +(first * lowRun < depth * low);
        const lastOpen = last - +(last * highRun > depth * high);
        const reach = squaredRadius - depth * depth;
        let x = (fromX + depth * dx - first * dy) | 0;
        let y = (fromY + depth * dy + first * dx) | 0;
        isLit = false;
        for (let side = first; side <= last; side++, x = (x - dy) | 0, y = (y + dx) | 0) {
          if (seam) x = ((x % width) + width) % width;
          const isInside = side * side <= reach && x >= 0 && x < width && y >= 0 && y < height;
          if (isInside && cells[y * width + x] === OPEN) {
            if (!isLit && side > first) {
              low = 2 * side - 1;
              lowRun = 2 * depth;
            }
            isLit = true;
            if (side < firstOpen || side > lastOpen) continue;
          } else {
            if (isLit)
              beam = {
                depth: depth + 1,
                low,
                lowRun,
                high: 2 * side - 1,
                highRun: 2 * depth,
                next: beam,
              };
            isLit = false;
            if (!isInside) continue;
          }
          // Two quarters share each diagonal and agree about it, so each leaves out its last.
          if (side === depth || listed?.[y * width + x]) continue;
          if (listed) listed[y * width + x] = 1;
          seen[count++] = { x, y };
        }
      }
    }
  }
  seen.length = count;
  return seen;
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
  return castShadows(grid, from.x | 0, from.y | 0, (limit * limit) | 0);
}
