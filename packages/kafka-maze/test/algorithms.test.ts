import {
  aldousBroder,
  backtracker,
  binaryTree,
  distanceMap,
  findRegions,
  fractalTessellation,
  generateMaze,
  growingTreeWith,
  kruskal,
  MAZE_ALGORITHMS,
  type MazeAlgorithm,
  type MazeOptions,
  mazeStats,
  mazeToText,
  parquet,
  Side,
  solveMaze,
  spiral,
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

describe('uniformity', () => {
  function chiSquared(options: MazeOptions, kinds: number, each: number) {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < kinds * each; seed++) {
      const key = generateMaze({ ...options, seed }).cells.join('');
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(kinds);
    return [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  }

  // 3 × 3 rooms have 192 spanning trees, and a ring of 3 × 2 has 75. Each bound is the 99.9th
  // percentile of chi-squared.
  test('wilson gives every perfect maze equally often', () => {
    expect(chiSquared({ width: 7, height: 7, algorithm: wilson }, 192, 200)).toBeLessThan(257);
    const ring = { width: 6, height: 5, wrap: true, algorithm: wilson };
    expect(chiSquared(ring, 75, 200)).toBeLessThan(117);
  });

  test('so does aldousBroder', () => {
    expect(chiSquared({ width: 7, height: 7, algorithm: aldousBroder }, 192, 200)).toBeLessThan(
      257,
    );
  });

  test('the same measure sees the slight bias of kruskal', () => {
    expect(chiSquared({ width: 7, height: 7, algorithm: kruskal }, 192, 200)).toBeGreaterThan(257);
  });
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

describe('textures', () => {
  const ROOMS = 128;
  const large = (algorithm: MazeAlgorithm) =>
    generateMaze({ width: 2 * ROOMS + 1, height: 2 * ROOMS + 1, seed: 1, algorithm });
  const deadEnds = (algorithm: MazeAlgorithm) => mazeStats(large(algorithm)).deadEnds / ROOMS ** 2;
  const rooms = points({ width: ROOMS, height: ROOMS });
  /** The open doors of each room, as letters. */
  function doorsOf(algorithm: MazeAlgorithm) {
    const maze = large(algorithm);
    const steps = Object.entries({ U: [1, 0], R: [2, 1], D: [1, 2], L: [0, 1] });
    return rooms.map(({ x, y }) =>
      steps.map(([name, [dx, dy]]) => (at(maze, 2 * x + dx, 2 * y + dy) ? '' : name)).join(''),
    );
  }

  // A uniform tree has 8 / π² × (1 - 2 / π) of leaves. A room of a binary tree is a dead end when
  // two independent coins both point away from it.
  const UNIFORM = (8 / Math.PI ** 2) * (1 - 2 / Math.PI);
  test.each([
    ['wilson', UNIFORM],
    ['aldousBroder', UNIFORM],
    ['binaryTree', 1 / 4],
    ['backtracker', 0.1],
    ['huntAndKill', 0.095],
    ['kruskal', 0.305],
    ['prim', 0.355],
  ])('%s has its known share of dead ends', (name, share) => {
    expect(Math.abs(deadEnds(MAZE_ALGORITHMS[name]) - share)).toBeLessThan(0.01);
  });

  test('a growing tree goes from many dead ends to those of the backtracker', () => {
    const [random, mixed, newest] = [0, 0.5, 1].map((n) =>
      deadEnds(growingTreeWith({ newest: n })),
    );
    expect(random).toBeGreaterThan(mixed + 0.05);
    expect(mixed).toBe(deadEnds(MAZE_ALGORITHMS.growingTree));
    expect(Math.abs(newest - deadEnds(backtracker))).toBeLessThan(0.01);
  });

  test('every room of a binary tree but the first opens either up or left', () => {
    const upOrLeft = doorsOf(binaryTree).map((doors) => doors.replace(/[RD]/g, ''));
    expect(new Set(upOrLeft.slice(1))).toEqual(new Set(['U', 'L']));
  });

  test('spirals and parquet run straight more often than the backtracker', () => {
    const straight = (algorithm: MazeAlgorithm) =>
      doorsOf(algorithm).filter((doors) => /U.?D|R.?L/.test(doors)).length;
    expect(straight(spiral)).toBeGreaterThan(1.4 * straight(backtracker));
    expect(straight(parquet)).toBeGreaterThan(1.3 * straight(backtracker));
    expect(deadEnds(spiral)).toBeLessThan(0.08);
  });

  test('the quarters of a fractal differ only by the doors between them', () => {
    const doors = doorsOf(fractalTessellation);
    const inQuarter = ({ x, y }) => doors[(y % (ROOMS / 2)) * ROOMS + (x % (ROOMS / 2))];
    expect(rooms.filter((room, i) => doors[i] !== inQuarter(room)).length).toBeLessThan(16);
  });

  test('algorithms with no bias open as many doors across as down', () => {
    const across = (algorithm: MazeAlgorithm) =>
      doorsOf(algorithm).filter((doors) => doors.includes('R')).length / ROOMS ** 2;
    for (const name of ['aldousBroder', 'huntAndKill', 'growingTree', 'spiral', 'parquet']) {
      expect(Math.abs(across(MAZE_ALGORITHMS[name]) - 0.5), name).toBeLessThan(0.03);
    }
  });
});
