import { type Grid, pointAt, wallTest } from '../grid.ts';
import { bandsOf } from './svg-parts.ts';

// The data of SVG paths, in which a cell is one unit wide and has whole coordinates at its centre.

/** A trail is begun afresh this often, so that its data can be cut into several paths. */
const LONGEST_TRAIL = 500_000;

type CellTest = (along: number, line: number) => boolean;

/**
 * One stroke for each run of cells that pass `test`, in rows (`h`) or columns (`v`). A run of n cells
 * is n units long. Moves are relative, which keeps the numbers short.
 */
function strokes(axis: 'h' | 'v', lineCount: number, lineLength: number, test: CellTest): string {
  const pair = (along: number, line: number): string =>
    axis === 'h' ? `${along} ${line}` : `${line} ${along}`;
  return Array.from({ length: lineCount }, (_, line) => {
    const commands: string[] = [];
    let pen = -1;
    for (let along = 0; along < lineLength; along++) {
      if (!test(along, line)) continue;
      const first = along;
      while (along < lineLength && test(along, line)) along++;
      const move = pen < 0 ? `M${pair(first, line)}` : `m${pair(first - pen, 0)}`;
      commands.push(`${move}${axis}${along - first}`);
      pen = along;
    }
    return commands.join('');
  }).join('');
}

/** A picture is flat, even that of a cylinder. */
function flatWallTest(grid: Grid): CellTest {
  return wallTest({ ...grid, wrap: false }, false);
}

/** Every wall cell, as strokes one unit thick, to be moved half a unit left. */
export function wallBlocks(grid: Grid): string {
  return strokes('h', grid.height, grid.width, flatWallTest(grid));
}

/** The gaps between four walls, as strokes one unit thick, to be moved half a unit down. */
export function wallInsides(grid: Grid): string {
  const isWall = flatWallTest(grid);
  const isInside: CellTest = (x, y) =>
    isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1);
  return strokes('h', grid.height, grid.width, isInside);
}

/** Lines between walls that touch, and a dot for each wall that stands alone. */
export function wallLines(grid: Grid): string {
  const { width, height, wrap } = grid;
  const isWall = flatWallTest(grid);
  const joinsRight: CellTest = (x, y) => isWall(x, y) && isWall(wrap ? (x + 1) % width : x + 1, y);
  const joinsDown: CellTest = (y, x) => isWall(x, y) && isWall(x, y + 1);
  const dots = Array.from({ length: height }, (_, y) => {
    const row: string[] = [];
    for (let x = 0; x < width; x++) {
      const touches = isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1);
      if (isWall(x, y) && !touches) row.push(`M${x} ${y}h0`);
    }
    return row.join('');
  });
  return (
    strokes('h', height, width, joinsRight) + strokes('v', width, height, joinsDown) + dots.join('')
  );
}

/** A line through the given cells, which leaves by one edge and returns by the other at a seam. */
export function trail(grid: Grid, cells: readonly number[]): string {
  const commands: string[] = [];
  let heading = '';
  let length = 0;
  const turn = (next: string): void => {
    if (length !== 0) commands.push(`${heading}${length}`);
    heading = next;
    length = 0;
  };
  cells.forEach((cell, i) => {
    const { x, y } = pointAt(grid, cell);
    const last = i > 0 ? pointAt(grid, cells[i - 1]) : { x: Infinity, y: Infinity };
    const [dx, dy] = [x - last.x, y - last.y];
    if (Math.abs(dx) + Math.abs(dy) === 1) {
      const axis = dx === 0 ? 'v' : 'h';
      if (axis !== heading || length * (dx + dy) < 0) turn(axis);
      length += dx + dy;
      if (i % LONGEST_TRAIL === 0) {
        turn('');
        commands.push(`M${x} ${y}`);
      }
      return;
    }
    turn('');
    const crossesSeam = grid.wrap && dy === 0 && Math.abs(dx) === grid.width - 1;
    const step = -Math.sign(dx);
    commands.push(crossesSeam ? `h${step}M${x - step} ${y}h${step}` : `M${x} ${y}h0`);
  });
  turn('');
  return commands.join('');
}

/**
 * For each of `count` equal bands of distance, the shapes to fill. They reach the middle of the
 * cells round them, so that no paper shows beside thin walls.
 */
export function distanceBands(width: number, distances: Int32Array, count: number): string[] {
  const bandOf = bandsOf(distances, count);
  const bands = Array.from({ length: count }, () => [] as string[]);
  for (let row = 0; row < distances.length; row += width) {
    const pieces = new Map<number, string[]>();
    for (let x = 0; x < width; x++) {
      if (bandOf[row + x] < 0) continue;
      const [first, band] = [x, bandOf[row + x]];
      while (x + 1 < width && bandOf[row + x + 1] === band) x++;
      const length = x - first + 2;
      if (!pieces.has(band)) pieces.set(band, []);
      pieces.get(band)?.push(`M${first - 1} ${row / width - 1}h${length}v2h${-length}z`);
    }
    for (const [band, shapes] of pieces) bands[band].push(shapes.join(''));
  }
  return bands.map((rows) => rows.join(''));
}
