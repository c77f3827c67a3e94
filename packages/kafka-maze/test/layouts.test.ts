import {
  aldousBroder,
  generateMaze,
  kruskal,
  MAZE_ALGORITHMS,
  type MazeAlgorithm,
  Side,
  threeRules,
  wilson,
} from '@retro/kafka-maze';
import {
  carveLayout,
  graphLayout,
  hexLayout,
  type Layout,
  type LayoutMaze,
  layoutDistances,
  layoutStats,
  neighboursOf,
  passagesOf,
  placesOf,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
  waysFrom,
} from '@retro/kafka-maze/layouts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, PERFECT } from './helpers.ts';

const NEED_ROWS = 'eller recursiveDivision sidewinder spiral parquet fractalTessellation'.split(
  ' ',
);
const range = (count: number) => Array.from({ length: count }, (_, i) => i);
const edgesOf = (layout: Layout) =>
  range(layout.rooms).flatMap((room) => neighboursOf(layout, room).map((next) => [room, next]));

/** The naive model: relabel until no edge joins two labels. */
function countGroups(rooms: number, edges: number[][]) {
  let labels = range(rooms);
  for (const [a, b] of edges) {
    const [kept, dropped] = [labels[a], labels[b]];
    if (kept !== dropped) labels = labels.map((label) => (label === dropped ? kept : label));
  }
  return new Set(labels).size;
}

function expectPerfect(layout: Layout, maze: LayoutMaze) {
  const passages = passagesOf(maze);
  const groups = countGroups(layout.rooms, edgesOf(layout));
  expect(passages.filter(([a, b]) => !neighboursOf(layout, a).includes(b))).toEqual([]);
  expect(countGroups(layout.rooms, passages)).toBe(groups);
  expect(passages).toHaveLength(layout.rooms - groups);
  expect(solveLayout(maze)).toBeDefined();
}

const side = fc.integer({ min: 1, max: 9 });
const masks = fc.option(
  fc
    .nat()
    .map(
      (key) => (column: number, row: number) =>
        column + row > 0 && Math.imul(key + column * 61 + row * row, 0x9e3779b9) >>> 29 === 0,
    ),
  { nil: undefined, freq: 2 },
);
const flat = fc.record({ columns: side, rows: side, mask: masks });
const grids = fc.record({ columns: side, rows: side, mask: masks, floors: fc.constantFrom(1, 2) });
const graphs = fc
  .integer({ min: 1, max: 30 })
  .chain((rooms) =>
    fc
      .array(fc.tuple(fc.nat(rooms - 1), fc.nat(rooms - 1)), { maxLength: 80, size: 'max' })
      .map((edges) => graphLayout({ rooms, edges: edges.filter(([a, b]) => a !== b) })),
  );
const layouts = fc.oneof(
  grids.map(squareLayout),
  grids.map(hexLayout),
  grids.map(triangleLayout),
  grids.map(({ rows, ...rest }) => polarLayout({ ...rest, rings: (rows + 1) >> 1 })),
  graphs,
);

describe.each(Object.entries(PERFECT))('%s', (name, algorithm) => {
  const suited = NEED_ROWS.includes(name) ? flat.map(squareLayout) : layouts;

  test('makes a perfect maze of each piece', () => {
    fc.assert(
      fc.property(suited, fc.nat(), (layout, seed) => {
        expectPerfect(layout, carveLayout(layout, { seed, algorithm }));
      }),
      { numRuns: 30 },
    );
  });

  test('gives on squares the maze that it gives on tiles', () => {
    const tiles = generateMaze({ width: 15, height: 11, seed: 4, algorithm, braid: 0.5 });
    const maze = carveLayout(squareLayout({ columns: 7, rows: 5 }), {
      seed: 4,
      algorithm,
      braid: 0.5,
    });
    const isOpen = ([a, b]) =>
      a < b && !at(tiles, (a % 7) + (b % 7) + 1, ((a / 7) | 0) + ((b / 7) | 0) + 1);
    expect(passagesOf(maze)).toEqual(edgesOf(maze).filter(isOpen));
  });
});

test.each(NEED_ROWS)('%s refuses other layouts by name', (name) => {
  const algorithm = MAZE_ALGORITHMS[name];
  expect(() => carveLayout(polarLayout({ rings: 3 }), { algorithm })).toThrow(
    new RangeError(`${name} needs one floor of square rooms in rows, got a polar layout`),
  );
  const tower = squareLayout({ columns: 3, rows: 3, floors: 2 });
  expect(() => carveLayout(tower, { algorithm })).toThrow('got a square layout of 2 floors');
});

describe('shapes', () => {
  test('neighbours are mutual and distinct', () => {
    fc.assert(
      fc.property(layouts, (layout) => {
        const edges = edgesOf(layout);
        const keys = new Set(edges.map(String));
        expect(keys.size).toBe(edges.length);
        expect(edges.filter(([a, b]) => a === b || !keys.has(`${b},${a}`))).toEqual([]);
      }),
    );
  });

  test.each([
    [squareLayout, 4],
    [hexLayout, 6],
    [triangleLayout, 3],
  ])('in a tiling they are exactly the rooms 2 away', (make, most) => {
    const layout = make({ columns: 6, rows: 5 });
    const places = placesOf(layout);
    const near = places.map((a) =>
      range(30).filter(
        (i) => Math.abs(Math.hypot(a.x - places[i].x, a.y - places[i].y) - 2) < 1e-9,
      ),
    );
    expect(range(30).map((room) => neighboursOf(layout, room).sort((a, b) => a - b))).toEqual(near);
    expect(Math.max(...near.map(({ length }) => length))).toBe(most);
  });

  test('rings grow so that their rooms stay near square', () => {
    const layout = polarLayout({ rings: 6 });
    const places = placesOf(layout);
    const sizes = range(6).map((ring) => places.filter(({ row }) => row === ring).length);
    expect(sizes).toEqual([1, 6, 12, 24, 24, 24]);
    const apart = ([a, b]) => Math.hypot(places[a].x - places[b].x, places[a].y - places[b].y);
    expect(Math.max(...edgesOf(layout).map(apart))).toBeLessThan(3.2);
  });

  test('a mask leaves rooms out of the numbering, as a function or an array', () => {
    const layout = hexLayout({ columns: 3, rows: 2, mask: (column, row) => column === row });
    expect(
      placesOf(layout)
        .map(({ column, row }) => `${column}${row}`)
        .join(),
    ).toBe('10,20,01,21');
    expect(hexLayout({ columns: 3, rows: 2, mask: [1, 0, 0, 0, 1, 0] })).toEqual(layout);
    expect(() => hexLayout({ columns: 3, rows: 2, mask: () => true })).toThrow('mask must leave');
  });

  test('stairs join the same place on two floors, and the ends are bottom and top', () => {
    const stairsOf = (stairs: number) => {
      const layout = triangleLayout({ columns: 5, rows: 4, floors: 3, stairs });
      const { start, exit } = carveLayout(layout);
      expect([start, exit].map((room) => placesOf(layout)[room].floor)).toEqual([0, 2]);
      return edgesOf(layout).filter(([a, b]) => ((a / 20) | 0) < ((b / 20) | 0));
    };
    expect(stairsOf(0).map(([a, b]) => b - a)).toEqual([20, 20]);
    expect(stairsOf(1)).toEqual(range(40).map((room) => [room, room + 20]));
  });

  test('sizes past the limits are refused before any work', () => {
    expect(() => hexLayout({ columns: 4096, rows: 4096 })).toThrow('at most 4194304');
    expect(() => polarLayout({ rings: 1000, floors: 2 })).toThrow('at most 4194304');
    const star = (rooms: number) => ({ rooms, edges: range(rooms - 1).map((i) => [0, i + 1]) });
    expect(() => graphLayout(star(4098))).toThrow('the edges of room 0 must be at most 4096');
    expect(passagesOf(carveLayout(graphLayout(star(500))))).toHaveLength(499);
    expect(() => graphLayout({ rooms: 2, edges: [[1, 1]] })).toThrow('edges[0] must be a pair');
  });
});

test('a woven maze is perfect, and each tunnel runs under a straight corridor', () => {
  let tunnels = 0;
  const algorithms = fc.constantFrom(wilson, threeRules, MAZE_ALGORITHMS.backtracker);
  fc.assert(
    fc.property(
      grids,
      fc.constantFrom(0.4, 1),
      algorithms,
      fc.nat(),
      (grid, weave, algorithm, seed) => {
        const layout = squareLayout({ ...grid, weave });
        const plain = squareLayout(grid);
        const perfect = carveLayout(layout, { seed, algorithm });
        expect(passagesOf(perfect)).toHaveLength(
          plain.rooms - countGroups(plain.rooms, edgesOf(plain)),
        );
        expectPerfect(layout, perfect);
        const maze = carveLayout(layout, { seed, algorithm, braid: 1 });
        const places = placesOf(layout);
        for (const [a, b] of passagesOf(maze)) {
          if (neighboursOf(plain, a).includes(b)) continue;
          tunnels++;
          const middle = (axis: string) => (places[a][axis] + places[b][axis]) / 2;
          const bridge = places.findIndex((place) =>
            ['x', 'y', 'floor'].every((axis) => place[axis] === middle(axis)),
          );
          const across = neighboursOf(plain, bridge).filter((room) => room !== a && room !== b);
          expect(waysFrom(maze, bridge)).toEqual(across);
        }
      },
    ),
  );
  expect(tunnels).toBeGreaterThan(100);
});

test.each(Object.entries({ wilson, aldousBroder }))(
  '%s is uniform on an uneven graph',
  (_, algorithm) => {
    // A wheel with four spokes has 45 spanning trees. 78.7 is the 99.9th percentile of chi-squared.
    const edges = range(4).flatMap((i) => [
      [4, i],
      [i, (i + 1) % 4],
    ]);
    const wheel = graphLayout({ rooms: 5, edges });
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 4500; seed++) {
      const key = passagesOf(carveLayout(wheel, { seed, algorithm })).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(45);
    expect([...counts.values()].reduce((sum, n) => sum + (n - 100) ** 2 / 100, 0)).toBeLessThan(
      78.7,
    );
  },
);

test('wilson refuses a ring too long to walk round', () => {
  const ring = graphLayout({
    rooms: 30_000,
    edges: range(30_000).map((i) => [i, (i + 1) % 30_000]),
  });
  expect(() => carveLayout(ring, { algorithm: wilson })).toThrow(
    'wilson walks at most 10000 rooms',
  );
});

describe("a user's algorithm", () => {
  const hexes = hexLayout({ columns: 6, rows: 5 });

  test('written for four sides works on any layout', () => {
    const algorithm: MazeAlgorithm = ({ columns, rows, random, open }) => {
      for (let room = 0; room < columns * rows; room++) {
        const [first, second] = random() < 0.5 ? [Side.Up, Side.Left] : [Side.Left, Side.Up];
        if (open(room, first) < 0) open(room, second);
      }
    };
    for (const layout of [
      hexes,
      triangleLayout({ columns: 7, rows: 4 }),
      polarLayout({ rings: 1 }),
    ]) {
      expectPerfect(layout, carveLayout(layout, { algorithm }));
    }
  });

  test('may write doors, and has the rooms that it leaves apart joined', () => {
    const algorithm: MazeAlgorithm = ({ cells, door, sides }) => {
      for (let side = 0; side < (sides?.(8) ?? 4); side++) cells[door(8, side)] = 0;
    };
    const maze = carveLayout(hexes, { algorithm });
    expect(waysFrom(maze, 8)).toHaveLength(6);
    expectPerfect(hexes, maze);
  });

  test('that counts on tiles is refused by name', () => {
    const topRow: MazeAlgorithm = ({ cells, width }) =>
      void cells.fill(0, width + 1, 2 * width - 1);
    expect(() => carveLayout(hexes, { algorithm: topRow })).toThrow(
      'topRow needs one floor of square',
    );
    const squares = carveLayout(squareLayout({ columns: 4, rows: 4 }), { algorithm: topRow });
    expect(solveLayout(squares, { from: 0, to: 3 })).toEqual([0, 1, 2, 3]);
  });
});

describe('ends and paths', () => {
  const layout = squareLayout({ columns: 5, rows: 5 });

  test.each([
    ['corners', 0, 24],
    ['top-bottom', 2, 22],
    ['top-centre', 2, 12],
    [{ start: 7, exit: 3 }, 7, 3],
  ])('%j', (ends, start, exit) => {
    expect(carveLayout(layout, { ends })).toMatchObject({ start, exit });
  });

  test('no two rooms are farther apart than the longest, or on the outline if they lie apart', () => {
    const outline = range(25).filter((room) => neighboursOf(layout, room).length < 4);
    for (let seed = 0; seed < 20; seed++) {
      const steps = (maze, from, to) => layoutDistances(maze, { from })[to];
      const pairs = (rooms) => rooms.flatMap((from) => rooms.map((to) => [from, to]));
      const longest = carveLayout(layout, { seed, ends: 'longest' });
      const most = (rooms) => Math.max(...pairs(rooms).map(([a, b]) => steps(longest, a, b)));
      expect(layoutStats(longest).solutionLength).toBe(most(range(25)));

      const { start, exit } = carveLayout(layout, { seed, ends: 'longest-outline' });
      const areClose = ([a, b]) => neighboursOf(layout, a).includes(b);
      const record = most(outline);
      const winners = pairs(outline).filter(([a, b]) => steps(longest, a, b) === record);
      expect(outline).toEqual(expect.arrayContaining([start, exit]));
      expect(areClose([start, exit])).toBe(false);
      if (!winners.some(areClose)) expect(winners).toContainEqual([start, exit]);
    }
  });

  test('a rule keeps to the largest piece, and given ends must be in one', () => {
    const parted = squareLayout({ columns: 5, rows: 1, mask: (column) => column === 1 });
    const maze = carveLayout(parted);
    expect(maze).toMatchObject({ start: 1, exit: 3 });
    expect(solveLayout(maze, { to: 0 })).toBeUndefined();
    expect(() => carveLayout(parted, { ends: { start: 0, exit: 3 } })).toThrow(
      'ends must be rooms',
    );
  });

  test('with loops, the solution is a shortest way along passages', () => {
    const maze = carveLayout(hexLayout({ columns: 9, rows: 9 }), { algorithm: kruskal, braid: 1 });
    const best = range(81).map((room) => (room === maze.start ? 0 : Infinity));
    for (const _ of best) {
      for (const [a, b] of passagesOf(maze))
        [best[a], best[b]] = [Math.min(best[a], best[b] + 1), Math.min(best[b], best[a] + 1)];
    }
    expect([...layoutDistances(maze)]).toEqual(best);
    const path = solveLayout(maze);
    expect(path.map((room) => best[room])).toEqual(range(best[maze.exit] + 1));
    expect(path.slice(1).every((room, i) => waysFrom(maze, path[i]).includes(room))).toBe(true);
    expect(layoutStats(maze)).toMatchObject({ deadEnds: 0, loops: passagesOf(maze).length - 80 });
  });
});

test('layouts are plain data that carving leaves alone, and JSON is refused with the reason', () => {
  const layout = squareLayout({ columns: 6, rows: 6, weave: 1 });
  const copy = structuredClone(layout);
  const maze = carveLayout(layout, { seed: 1, braid: 1 });
  expect(layout).toEqual(copy);
  expect(carveLayout(copy, { seed: 1, braid: 1 })).toEqual(maze);
  expect(() => solveLayout(JSON.parse(JSON.stringify(maze)))).toThrow('not through JSON');
});
