import {
  aldousBroder,
  backtracker,
  distanceMap,
  findRegions,
  generateMaze,
  kruskal,
  type MazeAlgorithm,
  mazeStats,
  mazeToText,
  Side,
  solveMaze,
  threeRules,
  wilson,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, PERFECT, points, shapes } from './helpers.ts';

describe.each(Object.entries(PERFECT))('%s', (_, algorithm) => {
  test('joins all rooms with no loop, flat or wrapped', () => {
    fc.assert(
      fc.property(shapes(140), (shape) => {
        const maze = generateMaze({ ...shape, algorithm });
        const rooms = ((shape.width - (shape.wrap ? 0 : 1)) >> 1) * ((shape.height - 1) >> 1);
        const gap = shape.wrap ? 0 : 2 - (shape.width % 2);
        const openCells = 2 * rooms - 1 + gap;
        expect(mazeStats(maze)).toMatchObject({ regions: 1, loops: 0, openCells });
      }),
      { numRuns: 60 },
    );
  });

  test('is perfect in every piece that a mask leaves', () => {
    let withIslands = 0;
    fc.assert(
      fc.property(shapes(30), ({ seed, ...shape }) => {
        const noise = (x: number, y: number) => Math.imul(seed + x * 61 + y * y, 0x9e3779b9) >>> 30;
        const middle = generateMaze(shape).start.y;
        const mask = (x: number, y: number) => y !== middle && noise(x, y) === 0;
        const maze = generateMaze({ ...shape, seed, mask, algorithm });
        const bare = generateMaze({ ...shape, mask, wallChance: 0 });
        const { labels } = findRegions(bare);
        const rooms = points(bare).filter(({ x, y }) => x % 2 && y % 2 && !at(bare, x, y));
        const regions = new Set(rooms.map(({ x, y }) => labels[y * bare.width + x])).size;
        const openCells = 2 * rooms.length - regions;
        expect(mazeStats(maze)).toMatchObject({ regions, loops: 0, openCells });
        if (regions > 1) withIslands++;
      }),
      { numRuns: 60 },
    );
    expect(withIslands).toBeGreaterThan(5);
  });
});

test('a 2001 × 2001 maze of long corridors is built and solved without overflowing the stack', () => {
  const maze = generateMaze({ width: 2001, height: 2001, algorithm: backtracker });
  const steps = distanceMap(maze)[maze.exit.y * maze.width + maze.exit.x];
  expect(steps).toBeGreaterThan(20_000);
  expect(solveMaze(maze)).toHaveLength(steps + 1);
});

test('kruskal gives the maze that opening doors one at a time, by rank, would', () => {
  const naive: MazeAlgorithm = ({ columns, rows, stream, neighbour, open }) => {
    let sets = Array.from({ length: columns * rows }, (_, room) => room);
    const doors = sets
      .flatMap((room) => [Side.Right, Side.Down].map((side) => ({ room, side })))
      .filter(({ room, side }) => neighbour(room, side) >= 0)
      .map((door) => ({ ...door, rank: stream.next() }));
    for (const { room, side } of doors.sort((a, b) => a.rank - b.rank)) {
      const [one, other] = [sets[room], sets[neighbour(room, side)]];
      if (one === other) continue;
      open(room, side);
      sets = sets.map((set) => (set === other ? one : set));
    }
  };
  fc.assert(
    fc.property(shapes(40), (shape) => {
      const maze = generateMaze({ ...shape, algorithm: kruskal });
      expect(maze).toEqual(generateMaze({ ...shape, algorithm: naive }));
    }),
  );
});

describe("a user's algorithm", () => {
  const upOrLeft: MazeAlgorithm = ({ columns, rows, random, open }) => {
    for (let room = 0; room < columns * rows; room++) {
      const [first, second] = random() < 0.5 ? [Side.Up, Side.Left] : [Side.Left, Side.Up];
      if (open(room, first) < 0) open(room, second);
    }
  };

  test('can make a perfect maze from the contract alone', () => {
    const maze = generateMaze({ algorithm: upOrLeft });
    expect(mazeStats(maze)).toMatchObject({ regions: 1, loops: 0 });
  });

  test('gets braid, wrap, mask and solvable with no work of its own', () => {
    const mask = (x: number, y: number) => x > 8 && x < 14 && y > 4;
    const maze = generateMaze({ width: 40, algorithm: upOrLeft, braid: 1, wrap: true, mask });
    expect(mazeStats(maze)).toMatchObject({ deadEnds: 0, solutionLength: expect.any(Number) });
    expect(points(maze).filter(({ x, y }) => mask(x, y) && !at(maze, x, y))).toEqual([]);
  });

  test('cannot open the border, or a room that does not exist', () => {
    const algorithm: MazeAlgorithm = ({ open }) => {
      const tries = [
        [0, Side.Up],
        [0, Side.Left],
        [1, Side.Right],
        [3, Side.Down],
        [-1, Side.Right],
        [4, Side.Up],
        [0.5, Side.Down],
        [0, 4],
        [Number.NaN, 0],
      ];
      for (const [room, side] of tries) expect(open(room, side), `${room}, ${side}`).toBe(-1);
    };
    const maze = generateMaze({ width: 5, height: 5, algorithm, solvable: false });
    expect(mazeToText(maze)).toBe('#####\n#S# E\n#####\n# # #\n#####');
  });

  test('can have kruskal join what it left apart', () => {
    const algorithm: MazeAlgorithm = (draft) => {
      threeRules(draft);
      kruskal(draft);
    };
    const maze = generateMaze({ algorithm, wallChance: 0.6 });
    const distances = distanceMap(maze);
    expect(maze.cells.every((wall, cell) => wall || distances[cell] >= 0)).toBe(true);
  });
});

describe('composed algorithms', () => {
  test('are solvable, whatever closes doors after the rooms were joined', () => {
    const closers: MazeAlgorithm[] = [
      threeRules,
      ({ cells, door, rows, columns }) => {
        for (let row = 0; row < rows; row++) cells[door(row * columns, Side.Right)] = 1;
      },
    ];
    for (const close of closers) {
      const algorithm: MazeAlgorithm = (draft) => {
        backtracker(draft);
        close(draft);
      };
      for (let seed = 0; seed < 100; seed++) {
        expect(solveMaze(generateMaze({ seed, algorithm }))).toBeDefined();
      }
    }
  });

  test.each(Object.entries(PERFECT))('%s keeps open doors, and opens no pillar', (_, second) => {
    for (const wrap of [false, true]) {
      const options = { width: 80, seed: 1, wrap, wallChance: 0.7, solvable: false };
      const before = generateMaze(options);
      const algorithm: MazeAlgorithm = (draft) => {
        threeRules(draft);
        second(draft);
      };
      const maze = generateMaze({ ...options, algorithm });
      expect(maze.cells.every((cell, i) => cell <= before.cells[i])).toBe(true);
      expect(points(maze).filter(({ x, y }) => !(x % 2 || y % 2 || at(maze, x, y)))).toEqual([]);
      expect(mazeStats(maze).regions).toBe(1);
    }
  });
});

test.each(Object.entries({ wilson, aldousBroder }))(
  '%s takes no walk along a winding corridor with no loop',
  (_, algorithm) => {
    const mask = (x: number, y: number) => (y % 4 === 2 ? x > 1 : y % 4 === 0 && x < 399);
    const options = { width: 401, height: 401, mask };
    const { cells } = generateMaze({ ...options, algorithm });
    expect(Buffer.compare(cells, generateMaze({ ...options, algorithm: kruskal }).cells)).toBe(0);
  },
);

test('aldousBroder refuses what it could not cover in reasonable time', () => {
  const algorithm = aldousBroder;
  expect(() => generateMaze({ width: 4201, height: 4201, algorithm })).toThrow('at most 4194304');
  const mask = (x: number, y: number) => (y % 4 === 2 ? x > 3 : y % 4 === 0 && x < 397);
  expect(() => generateMaze({ width: 401, height: 401, mask, algorithm })).toThrow(
    'aldousBroder walks at most 10000 rooms',
  );
});
