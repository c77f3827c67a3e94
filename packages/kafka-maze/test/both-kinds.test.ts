import * as tiles from '@retro/kafka-maze';
import {
  END_PLACEMENTS,
  findMaze,
  generateCave,
  generateMaze,
  hardestMaze,
  maskFromWord,
  mazeDifficulty,
  placeEnds,
  wilson,
} from '@retro/kafka-maze';
import * as layouts from '@retro/kafka-maze/layouts';
import {
  carveLayout,
  hexLayout,
  layoutDistances,
  placesOf,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { expect, test } from 'vitest';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const rings = polarLayout({ rings: 6 });
const SHAPES = {
  rings,
  hexagons: hexLayout({ columns: 9, rows: 9 }),
  triangles: triangleLayout({ columns: 15, rows: 6 }),
};

/** One maze of 9 × 7 rooms, on tiles and as a layout. */
function twins(seed) {
  const options = { seed, algorithm: wilson };
  const carved = carveLayout(squareLayout({ columns: 9, rows: 7 }), options);
  return [generateMaze({ ...options, width: 19, height: 15 }), carved];
}
const cellOf = (room) => ({ x: 2 * (room % 9) + 1, y: 2 * Math.floor(room / 9) + 1 });
const inside = ({ x, y }) => ({ x: Math.min(Math.max(x, 1), 17), y: Math.min(Math.max(y, 1), 13) });

test('the same maze has the same score on tiles and as a layout', () => {
  for (const [maze, carved] of SEEDS.map(twins)) {
    const ends = { start: cellOf(carved.start), exit: cellOf(carved.exit) };
    const onTiles = mazeDifficulty(placeEnds(maze, ends));
    expect(mazeDifficulty(carved)).toEqual({
      ...onTiles,
      solutionLength: onTiles.solutionLength / 2,
      wrongSteps: onTiles.wrongSteps / 2,
    });
  }
});

test.each(END_PLACEMENTS)('%s chooses the same rooms on tiles and in a layout', (name) => {
  for (const [maze, carved] of SEEDS.map(twins)) {
    const [placed, { start, exit }] = [placeEnds(maze, name), placeEnds(carved, name)];
    const ends = [placed.start, placed.exit].map(inside);
    expect(new Set(ends)).toEqual(new Set([start, exit].map(cellOf)));
  }
});

test.each(END_PLACEMENTS)('placeEnds gives a layout the %s of carveLayout', (ends) => {
  const tower = hexLayout({ columns: 5, rows: 4, floors: 2 });
  for (const layout of [rings, tower]) {
    expect(placeEnds(carveLayout(layout), ends)).toEqual(carveLayout(layout, { ends }));
  }
});

test("'centre' starts on the rim, as far from the centre as can be", () => {
  const maze = carveLayout(rings, { ends: 'centre' });
  const rim = [...layoutDistances(maze, { from: 0 })].slice(-24);
  expect([maze.exit, solveLayout(maze).length - 1]).toEqual([0, Math.max(...rim)]);
});

test.each(Object.keys(SHAPES))('ends on the outline of %s lie apart on the page', (name) => {
  const places = placesOf(SHAPES[name]);
  const span = (axis) =>
    Math.max(...places.map((p) => p[axis])) - Math.min(...places.map((p) => p[axis]));
  const longer = Math.max(span('x'), span('y'));
  for (const seed of SEEDS) {
    const least = { 'longest-outline': Math.max(3.9, longer / 10), across: (2 * longer) / 3 };
    for (const [ends, distance] of Object.entries(least)) {
      const { start, exit } = carveLayout(SHAPES[name], { seed, ends });
      const [a, b] = [places[start], places[exit]];
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(distance - 1e-9);
    }
  }
});

test("'longest-outline' moves the longest pair only if it nearly meets, and then moves it far", () => {
  const places = placesOf(rings);
  const apart = (a, b) => Math.hypot(places[a].x - places[b].x, places[a].y - places[b].y);
  const rim = [...places.keys()].slice(-24);
  const moved = SEEDS.filter((seed) => {
    const maze = carveLayout(rings, { seed, ends: 'longest-outline' });
    const farthest = (from) => {
      const steps = layoutDistances(maze, { from });
      return rim.reduce((a, b) => (steps[b] > steps[a] ? b : a));
    };
    const exit = farthest(rim[0]);
    const isNear = apart(exit, farthest(exit)) < 3.9;
    if (isNear) expect(apart(maze.start, maze.exit)).toBeGreaterThan(7);
    else expect(maze).toMatchObject({ start: farthest(exit), exit });
    return isNear;
  });
  expect(moved.length).toBeGreaterThan(0);
  expect(moved.length).toBeLessThan(SEEDS.length / 2);
});

test("'longest-outline' gives the caves and towers of a seed the ends that they have always had", () => {
  const tower = hexLayout({ columns: 5, rows: 4, floors: 3 });
  const ends = (seed) => {
    const { start, exit } = placeEnds(generateCave({ seed }), 'longest-outline');
    const carved = carveLayout(tower, { seed, ends: 'longest-outline' });
    return [start.x, start.y, exit.x, exit.y, carved.start, carved.exit];
  };
  expect(SEEDS.slice(0, 6).map(ends)).toEqual([
    [0, 17, 35, 0, 10, 57],
    [6, 0, 38, 19, 18, 55],
    [4, 9, 36, 4, 3, 42],
    [13, 20, 36, 20, 9, 41],
    [5, 2, 36, 2, 17, 44],
    [14, 8, 36, 5, 0, 42],
  ]);
});

test("'across' leads from the first letter of a word to its last", () => {
  const word = maskFromWord('MAZE');
  for (const seed of SEEDS.slice(0, 5)) {
    const { start, exit } = placeEnds(generateMaze({ ...word, seed, algorithm: wilson }), 'across');
    expect(start.x).toBeLessThan(word.width / 4);
    expect(exit.x).toBeGreaterThan((3 * word.width) / 4);
  }
});

test.each(['longest-outline', 'across'])('placing %s again changes nothing', (name) => {
  for (const seed of SEEDS) {
    const caves = name === 'across' ? [generateCave({ seed })] : [];
    for (const maze of [...caves, ...twins(seed)]) {
      const placed = placeEnds(maze, name);
      const { start, exit } = placeEnds(placed, name);
      expect({ start, exit }).toEqual({ start: placed.start, exit: placed.exit });
    }
  }
});

test('findMaze gives the first seed in the band, and hardestMaze takes layouts too', () => {
  const make = (seed) => carveLayout(rings, { seed });
  const scores = SEEDS.map((seed) => mazeDifficulty(make(seed)).score);
  const hardest = hardestMaze(SEEDS.length, make);
  expect(hardest.seed).toBe(scores.indexOf(Math.max(...scores)));
  const { score } = hardest.difficulty;
  expect(findMaze({ minScore: score, maxScore: score }, make)).toEqual(hardest);
  expect(findMaze({ maxScore: Math.min(...scores) }, make).seed).toBe(
    scores.indexOf(Math.min(...scores)),
  );
  expect(findMaze({ minScore: score + 1, count: SEEDS.length }, make)).toBeUndefined();
  expect(() => findMaze({ minScore: 2, maxScore: 1 }, make)).toThrow('minScore must be');
});

test.each([
  ['solveMaze', 'solveLayout'],
  ['distanceMap', 'layoutDistances'],
  ['mazeStats', 'layoutStats'],
  ['mazeToSvg', 'layoutToSvg'],
])('%s and %s name each other when given the wrong kind', (forTiles, forLayouts) => {
  const [maze, carved] = twins(1);
  expect(() => ({ ...tiles })[forTiles](carved)).toThrow(forLayouts);
  expect(() => ({ ...layouts })[forLayouts](maze)).toThrow(forTiles);
});

test('a layout must be carved before it is rated or given ends', () => {
  expect(() => mazeDifficulty(rings)).toThrow('from carveLayout');
  expect(() => placeEnds(rings, 'longest')).toThrow('from carveLayout');
});
