// A coarse breadth-first search round the known walls. As the heuristic of the route search, it
// keeps that out of dead ends, such as the cellar right under an enemy's hall.
import type { Point } from '@bw/terrain';
import { BLOCK, blockOf, type Chart, columnsOf } from './chart.ts';

const UNREACHED = 0x7fff;

/**
 * Gives the pixels from any place to `goal`, by blocks, in any direction but straight up.
 * @param fence A column that may not be crossed.
 */
export function distancesTo(chart: Chart, goal: Point, fence: number): (from: Point) => number {
  const columns = columnsOf(chart.width);
  const fenced = blockOf(chart, fence, 0) % columns;
  const { barriers } = chart;
  const steps = new Int16Array(barriers.length).fill(UNREACHED);
  const queue = new Int32Array(barriers.length);
  let length = 0;
  const reach = (block: number, count: number): void => {
    if (steps[block] !== UNREACHED || barriers[block] !== 0) return;
    steps[block] = count;
    queue[length++] = block;
  };
  queue[length++] = blockOf(chart, goal.x, goal.y);
  steps[queue[0]] = 0;
  for (let next = 0; next < length; next++) {
    const block = queue[next];
    const column = block % columns;
    if (column === fenced || block < columns || block >= barriers.length - columns) continue;
    const count = steps[block] + 1;
    const left = column === 0 ? block + columns - 1 : block - 1;
    const right = column === columns - 1 ? block - column : block + 1;
    reach(left, count);
    reach(right, count);
    reach(block - columns, count);
    if (barriers[block + columns] !== 0) continue;
    reach(left + columns, count);
    reach(right + columns, count);
  }
  return ({ x, y }) => BLOCK * steps[blockOf(chart, x, y)];
}

/** The distance where there is no way. */
export const NO_WAY: number = BLOCK * UNREACHED;
