import { UNREACHED } from '../../analyse/flood.ts';
import { hasSeam } from '../../analyse/neighbours.ts';
import { findRegions } from '../../analyse/regions.ts';
import { DOWN, LEFT, OPEN, RIGHT, UP } from '../../constants.ts';
import { type Grid, type GridLike, readGrid, type WithCells } from '../../grid.ts';
import { createSets, merge } from '../algorithms/sets.ts';
import { opposite } from '../draft.ts';

const NOWHERE = -1;
const SOLID = -2;

/** Whether a tunnel may go through the wall at (x, y). */
export type DigRule = (x: number, y: number) => boolean;

function cellBeside(grid: Grid, cell: number, side: number): number {
  const { width, cells } = grid;
  if (side === UP) return cell >= width ? cell - width : NOWHERE;
  if (side === DOWN) return cell + width < cells.length ? cell + width : NOWHERE;
  const x = cell % width;
  if (side === RIGHT) return x < width - 1 ? cell + 1 : hasSeam(grid) ? cell - x : NOWHERE;
  return x > 0 ? cell - 1 : hasSeam(grid) ? cell + width - 1 : NOWHERE;
}

/**
 * Grows all regions through the walls at one pace, and digs where two that are still apart meet, so
 * the shortest tunnels come first. It changes `grid`, and tells whether one region is left.
 */
export function digTunnels(grid: Grid, canDig: DigRule): boolean {
  const { width, cells } = grid;
  const { labels: owners, sizes } = findRegions(grid);
  let regions = sizes.length;
  if (regions <= 1) return true;
  const sets = createSets(regions);
  // For a wall that a region has reached, 1 + the side that leads back to that region.
  const waysBack = new Uint8Array(cells.length);
  const queue = new Int32Array(cells.length);
  let size = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) queue[size++] = cell;

  const digBack = (from: number): void => {
    for (let cell = from; cells[cell] !== OPEN; cell = cellBeside(grid, cell, waysBack[cell] - 1)) {
      cells[cell] = OPEN;
    }
  };

  for (let done = 0; done < size && regions > 1; done++) {
    const cell = queue[done];
    const owner = owners[cell];
    for (let side = UP; side <= LEFT; side++) {
      const next = cellBeside(grid, cell, side);
      if (next === NOWHERE) continue;
      const other = owners[next];
      if (other === owner || other === SOLID) continue;
      if (other !== UNREACHED) {
        if (!merge(sets, owner, other)) continue;
        regions--;
        digBack(cell);
        digBack(next);
      } else if (canDig(next % width, (next / width) | 0)) {
        owners[next] = owner;
        waysBack[next] = 1 + opposite(side);
        queue[size++] = next;
      } else owners[next] = SOLID;
    }
  }
  return regions === 1;
}

/** Rooms and doors: what a generated maze may open. An even size doubles the far border. */
export function latticeRule({ width, height, wrap }: Grid): DigRule {
  const [right, bottom] = [(width - 1) & ~1, (height - 1) & ~1];
  return (x, y) => ((x | y) & 1) === 1 && y > 0 && y < bottom && (wrap || (x > 0 && x < right));
}

export function insideRule({ width, height, wrap }: Grid): DigRule {
  return (x, y) => y > 0 && y < height - 1 && (wrap || (x > 0 && x < width - 1));
}

export function hasAllPillars({ width, height, cells }: Grid): boolean {
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) if (cells[y * width + x] === OPEN) return false;
  }
  return true;
}

/**
 * Opens walls until every open cell can be reached from every other. The shortest tunnels are dug
 * first, so a sealed pocket of a maze costs one door. Pillars and the border stay whole unless there
 * is no other way. All other fields of the grid are kept.
 *
 * @group Build levels
 * @throws RangeError or TypeError if `grid` is not a grid.
 * @example
 * ```ts
 * import { connectRegions, generateMaze, mazeStats } from '@retro/kafka-maze';
 *
 * const level = connectRegions(generateMaze({ seed: 1, pockets: true }));
 * console.log(mazeStats(level).regions); // 1
 * ```
 */
export function connectRegions<T extends GridLike>(grid: T): WithCells<T> {
  const given = readGrid('grid', grid);
  const joined = { ...given, cells: new Uint8Array(given.cells) };
  const rules = [insideRule(joined), () => true];
  if (hasAllPillars(joined)) rules.unshift(latticeRule(joined));
  rules.some((rule) => digTunnels(joined, rule));
  return joined;
}
