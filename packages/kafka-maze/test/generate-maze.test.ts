import {
  connectMask,
  eller,
  generateCave,
  generateDungeon,
  generateMaze,
  MazeLimits,
  type MazeOptions,
  mazeStats,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import { hexLayout } from '@retro/kafka-maze/layouts';
import { createRng } from '@retro/rng';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, at, beside, points, shapes } from './helpers.ts';

describe('the frame', () => {
  test('is 39 × 23 by default, and plain data', () => {
    const maze = generateMaze();
    expect(maze).toStrictEqual({
      width: 39,
      height: 23,
      cells: expect.any(Uint8Array),
      start: { x: 1, y: 11 },
      exit: { x: 38, y: 11 },
    });
    expect(structuredClone(maze)).toEqual(generateMaze({ seed: 0 }));
  });

  test.each([
    [5, 1],
    [6, 3],
    [7, 3],
    [8, 3],
    [9, 3],
    [10, 5],
    [11, 5],
    [13, 5],
  ])('at height %i the ends are on row %i', (height, y) => {
    expect(generateMaze({ height })).toMatchObject({ start: { x: 1, y }, exit: { x: 38, y } });
  });

  test.each(Object.entries(ALGORITHMS))(
    '%s keeps the border closed but for the exit, doubled on even sides',
    (_, algorithm) => {
      for (const width of [5, 6, 10, 11]) {
        for (const height of [5, 6, 10, 11]) {
          const maze = generateMaze({ width, height, algorithm, wallChance: 0, braid: 1 });
          const [right, bottom] = [width, height].map((side) => side - 2 + (side % 2));
          const gaps = points(maze).filter(
            ({ x, y }) => (!x || !y || x >= right || y >= bottom) && at(maze, x, y) === 0,
          );
          const { y } = maze.start;
          expect(maze.cells).toHaveLength(width * height);
          expect(gaps).toEqual([...new Set([right, width - 1])].map((x) => ({ x, y })));
        }
      }
    },
  );

  test.each([1, 2, 3, 4])('a side of %i is refused', (side) => {
    const allowed = `must be an integer from 5 to 8192, got ${side}`;
    expect(() => generateMaze({ width: side })).toThrow(new RangeError(`width ${allowed}`));
    expect(() => generateMaze({ height: side })).toThrow(new RangeError(`height ${allowed}`));
  });

  test.each(Object.entries(ALGORITHMS))('%s reaches the greatest side', (_, algorithm) => {
    expect(
      solveMaze(generateMaze({ width: MazeLimits.MaxSide, height: 5, algorithm })),
    ).toBeDefined();
  });
});

describe('seeds', () => {
  test('a number, its digits and its generator are the same seed', () => {
    expect(generateMaze({ seed: '1' })).toEqual(generateMaze({ seed: 1 }));
    expect(generateMaze({ seed: createRng(1) })).toEqual(generateMaze({ seed: 1 }));
  });

  test('neighbours are unrelated', () => {
    const [first, ...others] = [0, 1, 2, 3].map((seed) => generateMaze({ seed }).cells);
    // Of 388 doors, 42% differ between independent mazes.
    for (const cells of others) {
      expect(cells.filter((cell, i) => cell !== first[i]).length).toBeGreaterThan(130);
    }
  });

  test('a maze made in the middle of another affects neither', () => {
    let inner: unknown;
    const outer = generateMaze({
      seed: 1,
      algorithm: (draft) => {
        inner = generateMaze({ seed: 2, algorithm: eller });
        wilson(draft);
      },
    });
    expect(outer).toEqual(generateMaze({ seed: 1, algorithm: wilson }));
    expect(inner).toEqual(generateMaze({ seed: 2, algorithm: eller }));
  });
});

describe.each(Object.entries(ALGORITHMS))('%s', (_, algorithm) => {
  test('with braid 1 only opens walls, and leaves no dead end but the exit', () => {
    fc.assert(
      fc.property(shapes(25), (shape) => {
        const plain = generateMaze({ ...shape, algorithm, solvable: false });
        const maze = generateMaze({ ...shape, algorithm, braid: 1 });
        expect(maze.cells.every((cell, i) => cell <= plain.cells[i])).toBe(true);
        expect(mazeStats(maze).deadEnds).toBe(shape.wrap ? 0 : 1);
      }),
      { numRuns: 30 },
    );
  });

  test('with braid 0.5 keeps a little under half of its dead ends', () => {
    const deadEnds = (braid: number) =>
      mazeStats(generateMaze({ width: 201, height: 201, algorithm, braid })).deadEnds;
    expect(deadEnds(0.5) / deadEnds(0)).toBeGreaterThan(0.35);
    expect(deadEnds(0.5) / deadEnds(0)).toBeLessThan(0.55);
  });

  test('with wrap uses the seam, and has its exit half-way round', () => {
    const maze = generateMaze({ width: 40, height: 41, algorithm, wrap: true });
    expect(maze).toMatchObject({ wrap: true, start: { x: 1, y: 19 }, exit: { x: 21, y: 19 } });
    const gaps = points(maze).filter(({ x, y }) => x === 0 && at(maze, x, y) === 0);
    expect(gaps.length).toBeGreaterThan(0);
    for (const gap of gaps) {
      expect(beside(maze, gap).map(({ x, y }) => at(maze, x, y))).toEqual([0, 0, 1, 1]);
    }
  });

  test('with a mask keeps it as wall, and runs from the leftmost room to the rightmost', () => {
    const mask = (x: number, y: number) => Math.abs(x - 19) + Math.abs(y - 9) > 12;
    const maze = generateMaze({ algorithm, mask, braid: 0.5 });
    expect(points(maze).filter(({ x, y }) => mask(x, y) && !at(maze, x, y))).toEqual([]);
    expect(maze).toMatchObject({ start: { x: 7, y: 9 }, exit: { x: 31, y: 9 } });
    expect(solveMaze(maze)).toBeDefined();
  });

  test.each([
    [
      'parts the ends',
      (x: number) => x === 20,
      'a way from the start to the exit: use connectMask',
    ],
    ['covers everything', () => true, 'two rooms free'],
    ['leaves one room', (x: number, y: number) => x !== 3 || y !== 3, 'two rooms free'],
  ])('refuses a mask that %s', (_, mask, cause) => {
    for (const solvable of [true, false]) {
      expect(() => generateMaze({ algorithm, mask, solvable })).toThrow(`mask must leave ${cause}`);
    }
  });
});

describe('pockets', () => {
  const chances = fc.constantFrom(0, 0.3, 0.3, 0.4, 0.5, 0.7, 1);

  test('are opened, by one door each, in the maze that `pockets` gives', () => {
    let opened = 0;
    fc.assert(
      fc.property(shapes(45), chances, fc.constantFrom(0, 0.3), (shape, wallChance, braid) => {
        const sealed = generateMaze({ ...shape, wallChance, braid, pockets: true });
        const maze = generateMaze({ ...shape, wallChance, braid });
        const changed = points(maze).filter(({ x, y }) => at(maze, x, y) !== at(sealed, x, y));
        expect(mazeStats(maze).regions).toBe(1);
        expect(changed).toHaveLength(mazeStats(sealed).regions - 1);
        expect(changed.filter(({ x, y }) => at(maze, x, y) || (x + y) % 2 === 0)).toEqual([]);
        opened += changed.length;
      }),
      { numRuns: 400 },
    );
    expect(opened).toBeGreaterThan(1000);
  });

  test('are in no default maze', () => {
    for (let seed = 0; seed < 1000; seed++)
      expect(mazeStats(generateMaze({ seed })).regions).toBe(1);
  });

  test('are not left between masked rooms, or by an algorithm that opens nothing', () => {
    const mask = (x: number, y: number) => x % 2 === 1 && y % 2 === 1 && x > 8 && x < 20 && y > 6;
    expect(mazeStats(generateMaze({ mask })).regions).toBe(1);
    expect(mazeStats(generateMaze({ algorithm() {} }))).toMatchObject({ regions: 1, loops: 0 });
  });
});

test.each([generateMaze, generateDungeon, generateCave])(
  '%o refuses ends and layouts, naming what takes them',
  (generate) => {
    const layout = hexLayout({ columns: 3, rows: 3 });
    expect(() => generate({ ends: 'longest' })).toThrow('placeEnds');
    expect(() => generate(layout)).toThrow('carveLayout');
    expect(() => generate({ layout })).toThrow('carveLayout');
  },
);

describe('masks', () => {
  test('from connectMask always give a maze, even in one column', () => {
    const size = { width: 7, height: 7 };
    for (let rooms = 0; rooms < 512; rooms++) {
      if ((rooms & (rooms - 1)) === 0) continue;
      const mask = (x: number, y: number) =>
        !(x & y & 1 && rooms & (1 << ((x >> 1) + 3 * (y >> 1))));
      const maze = generateMaze(connectMask({ ...size, mask }));
      expect(solveMaze(maze)?.length).toBeGreaterThan(2);
    }
  });

  test('may be a function, numbers or booleans, and are not changed', () => {
    const mask = (x: number, y: number) => x > 10 && x < 20 && y > 5;
    const booleans = points({ width: 39, height: 23 }).map(({ x, y }) => mask(x, y));
    const bytes = Uint8Array.from(booleans, (wall) => (wall ? 255 : 0));
    const kept = bytes.slice();
    expect(generateMaze({ mask: booleans })).toEqual(generateMaze({ mask }));
    expect(generateMaze({ mask: bytes })).toEqual(generateMaze({ mask }));
    expect(bytes).toEqual(kept);
  });

  test('put each end nearest the middle row, the upper on a tie', () => {
    const maze = generateMaze({ mask: (x, y) => (x === 1 && y === 11) || (x === 37 && y < 14) });
    expect(maze).toMatchObject({ start: { x: 1, y: 9 }, exit: { x: 37, y: 15 } });
  });

  test('can be passed by the seam of a cylinder', () => {
    const maze = generateMaze({ width: 40, wrap: true, mask: (x) => x === 10 });
    expect(solveMaze(maze)?.some(({ x }) => x === 0)).toBe(true);
  });
});

test.each<[unknown, ErrorConstructor, string]>([
  [null, TypeError, 'options must be an object'],
  [39, TypeError, 'options must be an object'],
  [{ width: 8193 }, RangeError, 'width must be'],
  [{ height: 1e9 }, RangeError, 'height must be'],
  [{ width: Number.NaN }, RangeError, 'width must be'],
  [{ width: 10.5 }, RangeError, 'width must be'],
  [{ width: '39' }, TypeError, 'width must be'],
  [{ seed: 0.5 }, RangeError, 'seed must be'],
  [{ algorithm: 'wilson' }, TypeError, 'algorithm must be a function'],
  [{ wallChance: 30 }, RangeError, 'wallChance must be a number from 0 to 1'],
  [{ braid: -1 }, RangeError, 'braid must be'],
  [{ solvable: 1 }, TypeError, 'solvable must be'],
  [{ wrap: 'yes' }, TypeError, 'wrap must be'],
  [{ wrap: true }, RangeError, 'width must be even to wrap, got 39'],
  [{ mask: [1, 0] }, RangeError, 'mask.length must be'],
  [{ mask: null }, TypeError, 'mask.length must be'],
])('refuses %j', (options, Kind, message) => {
  const call = () => generateMaze(options as MazeOptions);
  expect(call).toThrow(Kind);
  expect(call).toThrow(message);
});
