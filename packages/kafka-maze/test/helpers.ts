import { type Grid, MAZE_ALGORITHMS, type Maze, mazeFromText, type Point } from '@retro/kafka-maze';
import fc from 'fast-check';

export const ALGORITHMS = MAZE_ALGORITHMS;
const { threeRules: _, ...perfect } = MAZE_ALGORITHMS;
export const PERFECT = perfect;

export const at = (grid: Grid, x: number, y: number) => grid.cells[y * grid.width + x];

export function drawn(...lines: string[]): Maze {
  const result = mazeFromText(lines.join('\n'));
  if (!result.ok) throw new Error(result.message);
  return result.maze;
}

export function points({ width, height }: { width: number; height: number }): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
}

export function beside({ width, height, wrap }: Grid, { x, y }: Point): Point[] {
  const around = (column: number) => (wrap ? (column + width) % width : column);
  return [
    { x: around(x - 1), y },
    { x: around(x + 1), y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ].filter((point) => point.x >= 0 && point.x < width && point.y >= 0 && point.y < height);
}

/** The naive model of every search: relax all cells until nothing changes. */
export function cheapestCosts(grid: Grid, from: Point, costOf: (point: Point) => number): number[] {
  const index = ({ x, y }: Point) => y * grid.width + x;
  const cells = points(grid).map((point) => ({
    cost: costOf(point),
    others: beside(grid, point).map(index),
  }));
  const best = cells.map(() => Infinity);
  if (costOf(from) < Infinity) best[index(from)] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    cells.forEach(({ cost, others }, cell) => {
      for (const other of others) {
        if (best[other] + cost >= best[cell]) continue;
        best[cell] = best[other] + cost;
        changed = true;
      }
    });
  }
  return best;
}

/** A size of either parity, flat or wrapped. */
export const shapes = (most: number) =>
  fc
    .record({
      width: fc.integer({ min: 5, max: most }),
      height: fc.integer({ min: 5, max: most }),
      wrap: fc.boolean(),
      seed: fc.nat(),
    })
    .map((shape) => ({ ...shape, width: shape.width + (shape.wrap ? shape.width % 2 : 0) }));

/** Any pattern of walls, with any two cells as its ends. */
export const scribbles: fc.Arbitrary<Maze> = fc
  .tuple(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .chain(([width, height]) => {
    const point = fc.record(
      { x: fc.nat(width - 1), y: fc.nat(height - 1) },
      { noNullPrototype: true },
    );
    const length = { minLength: width * height, maxLength: width * height };
    return fc
      .tuple(fc.array(fc.constantFrom(0, 0, 1), length), point, point, fc.boolean())
      .map(([cells, start, exit, wrap]) => ({
        width,
        height,
        cells: Uint8Array.from(cells),
        start,
        exit,
        ...(wrap && { wrap }),
      }));
  });
