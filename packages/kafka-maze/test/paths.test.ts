import {
  connectRegions,
  distanceMap,
  generateCave,
  generateDungeon,
  generateMaze,
  placeEnds,
  prepareMaze,
  solveMaze,
  traceSolver,
  wilson,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, drawn, points, scribbles } from './helpers.ts';

/** The steps from a cell, each with its cost, straight from the definition. */
function moves(grid, { x, y }, { diagonal = false, cost = (_x, _y) => 1, from }) {
  const { width, height } = grid;
  const column = (x) => (grid.wrap && width > 2 ? (x + width) % width : x);
  const price = (x, y) => {
    if (x < 0 || x >= width || y < 0 || y >= height || at(grid, x, y)) return Infinity;
    return x === from.x && y === from.y ? 1 : cost(x, y);
  };
  return [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].flatMap((dy) => {
      const to = { x: column(x + dx), y: y + dy };
      if (!dx && !dy) return [];
      if (!dx || !dy) return [{ ...to, price: price(to.x, to.y) }];
      if (!diagonal || price(to.x, y) + price(x, to.y) === Infinity) return [];
      return [{ ...to, price: Math.SQRT2 * price(to.x, to.y) }];
    }),
  );
}

function dijkstra(grid, options) {
  const index = ({ x, y }) => y * grid.width + x;
  const costs = Array.from(grid.cells, () => Infinity);
  if (!grid.cells[index(options.from)]) costs[index(options.from)] = 0;
  const left = points(grid);
  while (left.length > 0) {
    const point = left.sort((a, b) => costs[index(b)] - costs[index(a)] || 0).pop();
    for (const move of moves(grid, point, options)) {
      const total = costs[index(point)] + move.price;
      if (total < Infinity) costs[index(move)] = Math.min(costs[index(move)], total);
    }
  }
  return (point) => costs[index(point)];
}

/** What a path costs: Infinity if there is none, and NaN if it takes a step that is no move. */
function priceOf(grid, path, options) {
  const step = (to, i) =>
    moves(grid, path[i], options).find(({ x, y }) => x === to.x && y === to.y)?.price ?? Number.NaN;
  return path?.slice(1).reduce((sum, to, i) => sum + step(to, i), 0) ?? Infinity;
}

const picks = fc.array(fc.nat(), { maxLength: 4 });
const pick = (cells, numbers) => numbers.map((number) => cells[number % cells.length]);

test('paths cost what a plain Dijkstra says, with costs, diagonals and several goals', () => {
  const prices = fc.array(fc.constantFrom(1, 1, 1.5, 7, Infinity), { minLength: 1, maxLength: 23 });
  const caves = fc.nat().map((seed) => generateCave({ seed, width: 17, height: 13 }));
  const mazes = fc.oneof(scribbles, caves);
  fc.assert(
    fc.property(mazes, picks, fc.boolean(), fc.option(prices), (maze, more, diagonal, list) => {
      const to = [maze.exit, ...pick(points(maze), more)];
      const cost = list ? (x, y) => list[(y * maze.width + x) % list.length] : undefined;
      const options = { from: maze.start, to, diagonal, cost };
      const path = solveMaze(maze, options);
      const least = Math.min(...to.map(dijkstra(maze, options)));
      expect(priceOf(maze, path, options)).toBeCloseTo(least, 6);
      if (!path) return;
      expect(path[0]).toEqual(maze.start);
      expect(to).toContainEqual(path.at(-1));
    }),
    { numRuns: 500 },
  );
});

test('paths are shortest, near and far, on a maze that is prepared and one that is not', () => {
  const size = { width: 61, height: 45 };
  const levels = fc
    .nat()
    .chain((seed) =>
      fc.constantFrom(
        generateCave({ ...size, seed }),
        generateDungeon({ ...size, seed }),
        generateMaze({ ...size, seed, algorithm: wilson }),
        generateMaze({ ...size, seed, width: 60, wrap: true, wallChance: 0.5, solvable: false }),
      ),
    );
  fc.assert(
    fc.property(fc.oneof(scribbles, levels), picks, (maze, numbers) => {
      const [prepared, distances] = [prepareMaze(maze), distanceMap(maze)];
      const open = points(maze).filter(({ x, y }) => !at(maze, x, y));
      for (const to of [maze.exit, ...pick([maze.start, ...open], numbers)]) {
        const steps = distances[to.y * maze.width + to.x];
        for (const path of [solveMaze(maze, { to }), solveMaze(prepared, { to })]) {
          expect(priceOf(maze, path, { from: maze.start })).toBe(steps < 0 ? Infinity : steps);
          if (path) expect([path[0], path.at(-1)]).toEqual([maze.start, to]);
        }
      }
    }),
    { numRuns: 200 },
  );
});

test('a preparation passes through structuredClone, and is not used for other cells', () => {
  const maze = generateMaze({ algorithm: wilson });
  const prepared = prepareMaze(maze);
  expect(solveMaze(structuredClone(prepared))).toEqual(solveMaze(maze));
  expect(solveMaze(placeEnds(prepared, 'top-bottom'))).toEqual(
    solveMaze(placeEnds(maze, 'top-bottom')),
  );
  const floor = { ...prepared, cells: maze.cells.map(() => 0) };
  expect(solveMaze(floor, { from: { x: 0, y: 0 }, to: { x: 38, y: 22 } })).toHaveLength(61);
});

test('a prepared maze cannot be written into, and what is made from it is not prepared', () => {
  const maze = drawn('S#E', '...');
  const prepared = prepareMaze(maze);
  expect(prepared.cells).toEqual([...maze.cells]);
  expect(() => Object.assign(prepared.cells, { 1: 0 })).toThrow(TypeError);
  const copies = [structuredClone(prepared), connectRegions(prepared), placeEnds(prepared, maze)];
  for (const copy of [maze, ...copies]) {
    Object.assign(copy.cells, [0, 0, 0]);
    expect(solveMaze(copy)).toHaveLength(3);
  }
  expect(solveMaze(prepared)).toHaveLength(5);
});

test('a short path looks only at the cells near it', () => {
  const floor = { width: 2000, height: 2000, cells: new Uint8Array(4_000_000) };
  let asked = 0;
  const cost = () => {
    asked++;
    return 1;
  };
  expect(solveMaze(floor, { from: { x: 9, y: 9 }, to: { x: 14, y: 14 }, cost })).toHaveLength(11);
  expect(asked).toBeLessThan(50);
});

test('a monster may stand on a blocked cell, but no path ends on one or cuts its corner', () => {
  const room = drawn('S ', ' E');
  const block = (a, b) => (x, y) => (x === a && y === b ? Infinity : 1);
  expect(solveMaze(room, { diagonal: true, cost: block(0, 0) })).toHaveLength(2);
  expect(solveMaze(room, { diagonal: true, cost: block(1, 0) })).toHaveLength(3);
  expect(solveMaze(room, { cost: block(1, 1) })).toBeUndefined();
});

test.each([0.5, Number.NaN, undefined, true, '2'])('a cost of %s is refused', (value) => {
  expect(() => solveMaze(drawn('SE'), { cost: () => value })).toThrow(
    'cost(1, 0) must be at least 1, or Infinity',
  );
});

test('distances are from the nearest start, and stop at maxSteps', () => {
  fc.assert(
    fc.property(scribbles, picks, fc.nat(6), (maze, numbers, maxSteps) => {
      const from = pick(points(maze), numbers);
      const each = from.map((point) => dijkstra(maze, { from: point }));
      const least = points(maze).map((point) => Math.min(...each.map((steps) => steps(point))));
      expect([...distanceMap(maze, { from, maxSteps })]).toEqual(
        least.map((steps) => (steps > maxSteps ? -1 : steps)),
      );
    }),
  );
});

test('a trace stops at the nearest goal, and refuses what it cannot show', () => {
  const maze = drawn('E  S  #');
  const { steps, path } = traceSolver(maze, { to: [maze.exit, { x: 5, y: 0 }] });
  expect(path).toHaveLength(3);
  expect([...steps].findLast(({ type }) => type === 'done')).toMatchObject({ x: 5 });
  expect(() => traceSolver(maze, { diagonal: true })).toThrow('use solveMaze');
});
