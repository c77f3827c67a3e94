import {
  backtracker,
  distanceMap,
  endlessWindow,
  type Grid,
  MAZE_ALGORITHMS,
  type MazeAlgorithm,
  mazeStats,
  threeRules,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, points } from './helpers.ts';

const STRAY = 64;
const FAR = Number.MAX_SAFE_INTEGER - 300;
const place = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.constantFrom(FAR, -FAR, 2 ** 33));
const idle: MazeAlgorithm = () => {};

function crop(grid: Grid, left: number, top: number, width: number, height: number): Grid {
  const cells = Uint8Array.from(points({ width, height }), ({ x, y }) =>
    at(grid, left + x, top + y),
  );
  return { width, height, cells };
}

describe.each(Object.entries({ ...MAZE_ALGORITHMS, idle }))('by %s', (_, algorithm) => {
  test('windows agree, and open cells are joined within 64 cells of their rectangle', () => {
    const side = fc.integer({ min: 1, max: 30 });
    fc.assert(
      fc.property(fc.nat(), place, place, side, side, (seed, x, y, width, height) => {
        const window = endlessWindow({ seed, x, y, width, height, algorithm });
        const size = { width: width + 2 * STRAY, height: height + 2 * STRAY };
        const round = endlessWindow({ seed, x: x - STRAY, y: y - STRAY, ...size, algorithm });
        expect(crop(round, STRAY, STRAY, width, height)).toEqual(window);
        const open = points(window)
          .filter(({ x, y }) => !at(window, x, y))
          .map(({ x, y }) => ({ x: x + STRAY, y: y + STRAY }));
        if (open.length === 0) return;
        const distances = distanceMap(round, { from: open[0] });
        expect(open.filter(({ x, y }) => distances[y * round.width + x] < 0)).toEqual([]);
      }),
      { numRuns: 3 },
    );
  });
});

test('rooms are open and pillars are walls, on both sides of zero', () => {
  const window = endlessWindow({ x: -20, y: -11, width: 41, height: 23 });
  const wrong = points(window).filter(
    ({ x, y }) => x % 2 !== y % 2 && at(window, x, y) !== (x % 2 ? 0 : 1),
  );
  expect(wrong).toEqual([]);
});

test.each(Object.entries({ backtracker, threeRules }))(
  'no row or column of %s has more walls than chance gives',
  (_, algorithm) => {
    const rooms = 200;
    const window = endlessWindow({ width: 2 * rooms, height: 2 * rooms, seed: 1, algorithm });
    const lines = Array.from({ length: rooms }, (_, i) => i);
    const share = (cell) => lines.filter(cell).length / rooms;
    const shares = lines.flatMap((line) => [
      share((i) => at(window, 2 * line, 2 * i + 1)),
      share((i) => at(window, 2 * i + 1, 2 * line)),
    ]);
    // The border of a chunk would be nearly all wall.
    const expected = algorithm === threeRules ? 0.3 : 0.5;
    expect(Math.max(...shares)).toBeLessThan(expected + 0.17);
    expect(Math.min(...shares)).toBeGreaterThan(expected - 0.17);
  },
);

test('the algorithm gives the texture, and the seed the maze', () => {
  const stats = (algorithm) => mazeStats(endlessWindow({ width: 201, height: 201, algorithm }));
  expect(stats(backtracker).deadEnds).toBeLessThan(stats(MAZE_ALGORITHMS.prim).deadEnds / 2);
  expect(stats(backtracker).loops).toBeLessThan(100);
  expect(endlessWindow({ seed: 1 })).not.toEqual(endlessWindow({ seed: 2 }));
  expect(endlessWindow({ x: 2 ** 33 })).not.toEqual(endlessWindow({ x: 0 }));
});

test('the last safe coordinates are served, and the next refused', () => {
  const [least, most] = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  const large = endlessWindow({ x: least, y: most - 39, width: 40, height: 40 });
  const small = endlessWindow({ x: least + 1, y: most, width: 30, height: 1 });
  expect(crop(large, 1, 39, 30, 1)).toEqual(small);
  expect(() => endlessWindow({ x: most, width: 2 })).toThrow(RangeError);
});
