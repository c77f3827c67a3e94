import {
  distanceMap,
  generateCave,
  generateDungeon,
  generateMaze,
  placeLocks,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, points, scribbles, shapes } from './helpers.ts';

function shut(maze, doors) {
  const cells = maze.cells.slice();
  for (const { x, y } of doors) cells[y * maze.width + x] = 1;
  return { ...maze, cells };
}

const levels = fc
  .tuple(shapes(40), fc.constantFrom(generateMaze, generateCave, generateDungeon))
  .map(([shape, generate]) => generate(shape));

test('no door can be gone round, and each key is reached in its turn', () => {
  let placed = 0;
  fc.assert(
    fc.property(fc.oneof(levels, scribbles), fc.nat(6), fc.nat(), (maze, count, seed) => {
      const locks = placeLocks(maze, { count, seed });
      const doors = locks.map(({ door }) => door);
      expect(locks.length).toBeLessThanOrEqual(count);
      locks.forEach(({ door, key }, turn) => {
        expect(solveMaze(shut(maze, [door]))).toBeUndefined();
        expect(solveMaze(shut(maze, doors.slice(turn)), { to: key })).toBeDefined();
        expect(solveMaze(shut(maze, doors.slice(turn + 1)), { to: door })).toBeDefined();
      });
      const used = [...locks.flatMap(Object.values), maze.start, maze.exit];
      if (locks.length > 0)
        expect(new Set(used.map(({ x, y }) => `${x} ${y}`)).size).toBe(used.length);
      placed += locks.length;
    }),
    { numRuns: 400 },
  );
  expect(placed).toBeGreaterThan(300);
});

test('a lock is placed wherever one fits', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      const fits = (door) =>
        (door.x !== maze.exit.x || door.y !== maze.exit.y) &&
        !solveMaze(shut(maze, [door])) &&
        distanceMap(shut(maze, [door])).includes(1);
      expect(placeLocks(maze)).toHaveLength(+(!!solveMaze(maze) && points(maze).some(fits)));
    }),
    { numRuns: 200 },
  );
  expect(placeLocks(drawn('#########', 'S       E', '#########'), { count: 9 })).toHaveLength(3);
  expect(placeLocks(drawn('S    ', ' ### ', '    E'), { count: 9 })).toEqual([]);
});

test("keys lie off the way, doors are a dungeon's own, and the seed moves them", () => {
  const maze = generateMaze({ algorithm: wilson, seed: 1 });
  const locks = placeLocks(maze, { count: 3, seed: 1 });
  expect(locks).toHaveLength(3);
  for (const { key } of locks) expect(solveMaze(maze)).not.toContainEqual(key);
  expect(placeLocks(maze, { count: 3, seed: 1 })).toEqual(locks);
  expect(placeLocks(maze, { count: 3, seed: 2 })).not.toEqual(locks);
  const dungeon = generateDungeon({ seed: 1 });
  expect(dungeon.doors).toContainEqual(placeLocks(dungeon)[0].door);
});
