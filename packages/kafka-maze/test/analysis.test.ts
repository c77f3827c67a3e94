import {
  distanceMap,
  endlessWindow,
  findRegions,
  generateMaze,
  type Maze,
  mazeStats,
  mazeToJson,
  mazeToSvg,
  mazeToText,
  type Point,
  solveMaze,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, beside, cheapestCosts, drawn, points, scribbles } from './helpers.ts';

function naiveDistances(maze: Maze, from: Point) {
  const costs = cheapestCosts(maze, from, ({ x, y }) => (at(maze, x, y) ? Infinity : 1));
  return costs.map((cost) => (cost === Infinity ? -1 : cost));
}

test('distances agree with a naive model', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      expect([...distanceMap(maze)]).toEqual(naiveDistances(maze, maze.start));
      expect([...distanceMap(maze, { from: maze.exit })]).toEqual(naiveDistances(maze, maze.exit));
    }),
  );
});

test('a solution is a shortest walk over open cells, and there is one whenever it can be', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      const steps = naiveDistances(maze, maze.start)[maze.exit.y * maze.width + maze.exit.x];
      const path = solveMaze(maze);
      expect(path?.length).toBe(steps < 0 ? undefined : steps + 1);
      expect(mazeStats(maze).solutionLength).toBe(steps < 0 ? undefined : steps);
      if (!path) return;
      expect([path[0], path.at(-1)]).toEqual([maze.start, maze.exit]);
      path.forEach((point, i) => {
        expect(at(maze, point.x, point.y)).toBe(0);
        if (i > 0) expect(beside(maze, path[i - 1])).toContainEqual(point);
      });
    }),
    { numRuns: 300 },
  );
});

test('a region is what can be reached from any of its cells', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      const { labels, sizes } = findRegions(maze);
      expect([...labels].map((label) => Number(label < 0))).toEqual([...maze.cells]);
      sizes.forEach((size, region) => {
        const from = points(maze)[labels.indexOf(region)];
        const reached = naiveDistances(maze, from).map((distance) => distance >= 0);
        expect([...labels].map((label) => label === region)).toEqual(reached);
        expect(size).toBe(reached.filter(Boolean).length);
      });
    }),
  );
});

test('on a large open floor, distance is columns plus rows and all is one region', () => {
  const floor = { width: 200, height: 150, cells: new Uint8Array(30_000) };
  const distances = distanceMap(floor, { from: { x: 0, y: 0 } });
  expect([...distances]).toEqual(points(floor).map(({ x, y }) => x + y));
  expect(findRegions(floor).sizes).toEqual([30_000]);
});

test('solving from or to a wall finds nothing', () => {
  const maze = generateMaze();
  const wall = { x: 2, y: 2 };
  expect(solveMaze(maze, { from: wall })).toBeUndefined();
  expect(solveMaze(maze, { to: wall })).toBeUndefined();
  expect(solveMaze(maze, { from: wall, to: wall })).toBeUndefined();
});

test('the solver takes the seam of a cylinder, and only of a cylinder', () => {
  const maze = drawn('######', '<S# E ', '######');
  expect(solveMaze(maze)?.map(({ x }) => x)).toEqual([1, 0, 5, 4]);
  expect(solveMaze({ ...maze, wrap: false })).toBeUndefined();
});

test('a window has no ends, so they must be given', () => {
  const view = endlessWindow({ wallChance: 0 });
  expect(solveMaze(view, { from: { x: 1, y: 1 }, to: { x: 5, y: 3 } })).toHaveLength(7);
  expect(() => solveMaze(view)).toThrow(
    new TypeError('from is needed, as the maze has no start: placeEnds gives it one'),
  );
  expect(mazeStats(view).solutionLength).toBeUndefined();
});

test('statistics count what is drawn', () => {
  const maze = drawn('#######', '#S    E', '# # ###', '#   # #', '#######');
  expect(mazeStats(maze)).toEqual({
    openCells: 12,
    deadEnds: 1,
    junctions: 1,
    regions: 2,
    loops: 1,
    solutionLength: 5,
  });
});

test('a point outside the maze is refused', () => {
  expect(() => solveMaze(generateMaze(), { to: { x: 39, y: 1 } })).toThrow(
    new RangeError('to.x must be an integer from 0 to 38, got 39'),
  );
});

test.each([solveMaze, distanceMap, findRegions, mazeStats, mazeToText, mazeToSvg, mazeToJson])(
  '%o leaves its maze as it was, and refuses a broken one',
  (read) => {
    const maze = generateMaze();
    read(maze);
    expect(maze).toEqual(generateMaze());
    const broken = (change: object) => () => read({ ...maze, ...change });
    expect(() => read(undefined as never)).toThrow('maze must be an object');
    expect(broken({ width: Number.NaN })).toThrow('maze.width must be');
    expect(broken({ height: 22 })).toThrow(
      'maze.cells.length must be width × height, 858, got 897',
    );
    expect(broken({ cells: { ...maze.cells } })).toThrow('maze.cells must be a Uint8Array or an');
  },
);
