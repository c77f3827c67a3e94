import { fieldOfView, generateCave, mazeToText } from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, drawn, points, scribbles } from './helpers.ts';

const name = ({ x, y }) => `${x} ${y}`;

/** Whether the line between two centres misses the middle of each wall in the rows that it crosses. */
function isClear(grid, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  // A line that grazes walls passes if they are all on one side of it.
  return [1e-6, -1e-6].some((nudge) =>
    Array.from({ length: steps }, (_, step) => step).every(
      (step) =>
        !at(
          grid,
          Math.round(from.x + (dx * step) / steps + nudge),
          Math.round(from.y + (dy * step) / steps + nudge),
        ),
    ),
  );
}

test('a pillar casts a shadow, and the walls of the room are seen', () => {
  const room = drawn('#########', '#       #', '#S#     #', '#       #', '#########');
  const seen = fieldOfView(room, { from: room.start });
  expect(mazeToText(room, { solution: seen }).split('\n').slice(1, 4)).toEqual([
    '#...    #',
    '#S#     #',
    '#...    #',
  ]);
  expect(seen).toEqual(expect.arrayContaining([{ x: 0, y: 0 }, { x: 2, y: 2 }, room.start]));
  expect(seen).not.toContainEqual({ x: 8, y: 2 });
});

test('the open cells in sight are those that a straight line reaches', () => {
  for (let seed = 0; seed < 20; seed++) {
    const cave = generateCave({
      width: 25,
      height: 25,
      seed,
      smoothing: seed % 3,
      wallChance: 0.3,
    });
    const open = points(cave).filter(({ x, y }) => !at(cave, x, y));
    const from = open[open.length >> 1];
    const radius = 3 + seed / 2;
    const inSight = open.filter(
      (to) => (to.x - from.x) ** 2 + (to.y - from.y) ** 2 <= radius ** 2 && isClear(cave, from, to),
    );
    const seen = fieldOfView(cave, { from, radius }).filter(({ x, y }) => !at(cave, x, y));
    expect(seen.map(name).sort()).toEqual(inSight.map(name).sort());
  }
});

test('sight is symmetric, lists a cell once, and a radius only cuts it short', () => {
  fc.assert(
    fc.property(scribbles, fc.nat(9), (grid, radius) => {
      const open = points(grid).filter(({ x, y }) => !at(grid, x, y));
      const views = open.map((from) => fieldOfView(grid, { from, radius }).map(name));
      open.forEach((from, i) => {
        expect(new Set(views[i]).size).toBe(views[i].length);
        expect(open.filter((_, j) => views[j].includes(name(from)))).toEqual(
          open.filter((to) => views[i].includes(name(to))),
        );
        if (grid.wrap) return;
        const near = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2 <= radius ** 2;
        expect(views[i].sort()).toEqual(fieldOfView(grid, { from }).filter(near).map(name).sort());
      });
    }),
  );
});

test('sight passes through the seam of a cylinder', () => {
  const ring = drawn('######', '<S#   ', '######');
  expect(fieldOfView(ring, { from: ring.start, radius: 3 })).toContainEqual({ x: 4, y: 1 });
});

test('a view lists just its own cells, whatever was seen before', () => {
  const floor = { width: 41, height: 41, cells: new Uint8Array(41 * 41) };
  const from = { x: 20, y: 20 };
  expect(fieldOfView(floor, { from })).toHaveLength(41 * 41);
  expect(fieldOfView(floor, { from, radius: 1 })).toHaveLength(5);
  expect(fieldOfView({ ...floor, wrap: true }, { from })).toHaveLength(41 * 41);
  expect(fieldOfView(floor, { from, radius: 0 })).toEqual([from]);
});
