import { createHash } from 'node:crypto';
import {
  connectRegions,
  distanceMap,
  END_PLACEMENTS,
  endlessWindow,
  generateCave,
  generateDungeon,
  generateMaze,
  kruskal,
  MAZE_ALGORITHMS,
  mazeStats,
  mazeToText,
  placeEnds,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import golden from './golden/levels.json' with { type: 'json' };
import { at, beside, drawn, points, scribbles, shapes } from './helpers.ts';

const openPoints = (grid) => points(grid).filter(({ x, y }) => !at(grid, x, y));
const isOnBorder = ({ width, height, wrap }, { x, y }) =>
  y === 0 || y === height - 1 || (!wrap && (x === 0 || x === width - 1));
const gaps = (grid) => openPoints(grid).filter((point) => isOnBorder(grid, point));
const changes = (before, after) =>
  points(before).filter(({ x, y }) => at(before, x, y) !== at(after, x, y));
const steps = (maze) => mazeStats(maze).solutionLength;
const diameter = (grid) =>
  Math.max(...openPoints(grid).map((from) => Math.max(...distanceMap(grid, { from }))));
const disc = (x, y) => (x - 15) ** 2 + (y - 15) ** 2 > 10 ** 2;

describe('connectRegions', () => {
  test('opens one door for each pocket of a maze, and nothing else', () => {
    fc.assert(
      fc.property(shapes(25), fc.constantFrom(0.3, 0.6, 1), (shape, wallChance) => {
        const maze = generateMaze({ ...shape, wallChance });
        const joined = connectRegions(maze);
        const opened = changes(maze, joined);
        expect(mazeStats(joined).regions).toBe(1);
        expect(opened).toHaveLength(mazeStats(maze).regions - 1);
        expect(opened.filter(({ x, y }) => (x + y) % 2 === 0)).toEqual([]);
        expect(gaps(joined)).toEqual(gaps(maze));
        expect({ ...joined, cells: maze.cells }).toEqual(maze);
      }),
    );
  });

  test('joins any grid, and closes no cell', () => {
    fc.assert(
      fc.property(scribbles, (grid) => {
        const joined = connectRegions(grid);
        expect(mazeStats(joined).regions).toBe(Math.min(1, mazeStats(grid).regions));
        expect(changes(grid, joined).filter(({ x, y }) => at(joined, x, y))).toEqual([]);
      }),
    );
  });

  test('digs the shortest tunnel, and gives a grid for a grid', () => {
    const apart = drawn('#########', '#S ##### ', '#   ### E', '#########');
    expect(mazeToText(connectRegions(apart))).toBe('#########\n#S ##### \n#       E\n#########');
    expect(Object.keys(connectRegions(endlessWindow()))).toEqual(['width', 'height', 'cells']);
  });
});

describe('placeEnds', () => {
  const maze = generateMaze({ width: 11, height: 7, seed: 1, algorithm: wilson });

  test.each([
    ['corners', { x: 0, y: 1 }, { x: 10, y: 5 }],
    ['top-bottom', { x: 5, y: 0 }, { x: 5, y: 6 }],
    [
      { start: { x: 3, y: 0 }, exit: { x: 0, y: 5 } },
      { x: 3, y: 0 },
      { x: 0, y: 5 },
    ],
  ])('%j leaves two gaps, with the ends in them', (placement, start, exit) => {
    const placed = placeEnds(maze, placement);
    expect(placed).toMatchObject({ start, exit });
    expect(gaps(placed)).toEqual([start, exit]);
  });

  test('centre leads from the one gap to the middle', () => {
    const placed = placeEnds(maze, 'centre');
    expect(placed.exit).toEqual({ x: 5, y: 3 });
    expect(gaps(placed)).toEqual([placed.start]);
  });

  test('longest is the longest path of a perfect maze', () => {
    fc.assert(
      fc.property(shapes(15), (shape) => {
        const placed = placeEnds(generateMaze({ ...shape, algorithm: kruskal }), 'longest');
        expect(steps(placed)).toBe(diameter(placed));
      }),
      { numRuns: 40 },
    );
  });

  test('each name gives a solvable maze, and leaves no trace when the ends move again', () => {
    const names = fc.constantFrom(...END_PLACEMENTS);
    const masked = fc
      .nat()
      .map((seed) => ({ width: 31, height: 31, seed, mask: disc, algorithm: wilson }));
    fc.assert(
      fc.property(fc.oneof(shapes(20), masked), names, names, (shape, first, second) => {
        const made = generateMaze(shape);
        const placed = placeEnds(made, first);
        expect(steps(placed)).toBeGreaterThan(0);
        expect(gaps(placed).length).toBeLessThanOrEqual(2);
        expect(placeEnds(placed, second)).toEqual(placeEnds(made, second));
      }),
      { numRuns: 100 },
    );
  });

  test.each(['corners', 'top-bottom', 'longest-outline'])("%s opens a mask's outline", (name) => {
    const shaped = generateMaze({ width: 31, height: 31, mask: disc, algorithm: wilson });
    const placed = placeEnds(shaped, name);
    expect(changes(shaped, placed)).toEqual([placed.start, placed.exit]);
    for (const end of [placed.start, placed.exit]) {
      expect(beside(placed, end).some(({ x, y }) => disc(x, y))).toBe(true);
    }
  });

  test('a gap goes through a doubled border', () => {
    const even = generateMaze({ width: 10, height: 8, algorithm: wilson });
    for (const placement of ['top-bottom', { start: { x: 1, y: 1 }, exit: { x: 3, y: 7 } }]) {
      const placed = placeEnds(even, placement);
      expect(placed.exit.y).toBe(7);
      expect(solveMaze(placed)).toBeDefined();
      expect(openPoints(placed).filter(({ x }) => x >= 8)).toEqual([]);
    }
  });

  test('a dungeon keeps its rooms, and a window gains ends', () => {
    const dungeon = generateDungeon();
    expect(placeEnds(dungeon, 'longest').rooms).toBe(dungeon.rooms);
    expect(placeEnds(endlessWindow({ wallChance: 0 }), 'corners')).toMatchObject({
      start: { x: 0, y: 1 },
      exit: { x: 38, y: 21 },
    });
  });

  test('what cannot be done is refused', () => {
    const corner = { start: { x: 0, y: 0 }, exit: { x: 1, y: 1 } };
    expect(() => placeEnds(maze, corner)).toThrow('placement.start must be open or beside');
    expect(() => placeEnds(maze, 'center')).toThrow('placement must be one of');
    expect(() => placeEnds(drawn('#S#E#'), 'longest')).toThrow('two open cells');
  });
});

describe('generateDungeon', () => {
  const share = fc.constantFrom(0, 0.3, 1);
  const dungeons = fc.record({
    width: fc.integer({ min: 5, max: 40 }),
    height: fc.integer({ min: 5, max: 30 }),
    seed: fc.nat(),
    algorithm: fc.constantFrom(...Object.values(MAZE_ALGORITHMS)),
    minRoomSize: fc.constantFrom(3, 5, 11),
    roomShare: share,
    extraDoors: share,
    deadEnds: share,
  });
  const inside = (room, { x, y }, margin = 0) =>
    x >= room.x - margin &&
    x < room.x + room.width + margin &&
    y >= room.y - margin &&
    y < room.y + room.height + margin;

  test('is one region in a solid border, and its rooms are entered by its doors alone', () => {
    fc.assert(
      fc.property(dungeons, (options) => {
        const dungeon = generateDungeon(options);
        const { rooms, doors } = dungeon;
        const open = openPoints(dungeon);
        expect(mazeStats(dungeon).regions).toBe(1);
        expect(steps(dungeon)).toBeGreaterThan(0);
        expect(gaps(dungeon)).toEqual([]);
        const floor = open.filter((point) => rooms.some((room) => inside(room, point)));
        expect(floor).toHaveLength(rooms.reduce((sum, room) => sum + room.width * room.height, 0));
        const inWalls = (point) =>
          rooms.some((room) => inside(room, point, 1) && !inside(room, point));
        expect(doors).toEqual(open.filter(inWalls));
        if (options.deadEnds === 0) expect(mazeStats(dungeon).deadEnds).toBe(0);
      }),
      { numRuns: 100 },
    );
  });

  test('keeps dead ends to taste', () => {
    const count = (deadEnds) =>
      mazeStats(generateDungeon({ width: 151, height: 151, deadEnds })).deadEnds;
    expect(count(0.5) / count(1)).toBeCloseTo(0.5, 1);
  });

  test('refuses rooms that would not fit the corridors', () => {
    expect(() => generateDungeon({ minRoomSize: 4 })).toThrow('minRoomSize must be odd');
    expect(() => generateDungeon({ minRoomSize: 7, maxRoomSize: 5 })).toThrow('maxRoomSize');
  });
});

test('a cave is one region in a solid border, whatever its options', () => {
  const chances = fc.constantFrom(0, 0.48, 0.6, 1);
  fc.assert(
    fc.property(shapes(40), chances, fc.nat(5), (shape, wallChance, smoothing) => {
      const cave = generateCave({ ...shape, wallChance, smoothing });
      expect(mazeStats(cave).regions).toBe(1);
      expect(steps(cave)).toBeGreaterThan(0);
      expect(gaps(cave)).toEqual([]);
    }),
  );
});

describe.each([generateDungeon, generateCave])('%o', (generate) => {
  test('puts its ends far apart', () => {
    for (let seed = 0; seed < 5; seed++) {
      const level = generate({ width: 31, height: 21, seed });
      expect(steps(level)).toBeGreaterThanOrEqual(diameter(level) / 2);
    }
  });

  test('gives the same level for a seed in every release', () => {
    const { cells, ...rest } = generate({ width: 81, height: 60, seed: 1 });
    const hash = createHash('sha256').update(cells).update(JSON.stringify(rest)).digest('hex');
    expect(hash).toBe(golden[generate.name]);
  });

  test('refuses a side past the limit', () => {
    expect(() => generate({ width: 4097 })).toThrow('width must be an integer from 5 to 4096');
  });
});
