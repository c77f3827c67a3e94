import { connectMask, maskFromWord } from '@retro/kafka-maze';
import {
  carveLayout,
  graphLayout,
  hexLayout,
  layoutBounds,
  layoutDistances,
  layoutWalls,
  placesOf,
  polarLayout,
  roomAt,
  roomOutline,
  roomToward,
  squareLayout,
  triangleLayout,
  waysFrom,
} from '@retro/kafka-maze/layouts';
import { describe, expect, test } from 'vitest';

const ARROWS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const onArc = ({ centre, radius }, angle) => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
});
const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
const middleOf = (wall) =>
  wall.kind === 'arc'
    ? onArc(wall, (wall.startAngle + wall.endAngle) / 2)
    : between(wall.from, wall.to, 0.5);

describe.each([
  ['squares', squareLayout({ columns: 7, rows: 6, mask: (column, row) => column > 4 && row < 2 })],
  ['hexagons', hexLayout({ columns: 7, rows: 6 })],
  ['a row of hexagons', hexLayout({ columns: 5, rows: 1 })],
  ['triangles', triangleLayout({ columns: 9, rows: 5 })],
  ['rings', polarLayout({ rings: 9 })],
  ['woven squares', squareLayout({ columns: 7, rows: 6, weave: 1 })],
  ['floors', triangleLayout({ columns: 5, rows: 4, floors: 5, stairs: 0.3 })],
  ['a graph', graphLayout({ rooms: 5, edges: [0, 1, 2, 3].map((room) => [room, room + 1]) })],
])('%s', (_, layout) => {
  const maze = carveLayout(layout, { seed: 1 });
  const places = placesOf(layout);

  test('have closed outlines, with the room inside them and not outside', () => {
    places.forEach((place, room) => {
      const sides = roomOutline(layout, room);
      expect(roomAt(layout, place)).toBe(room);
      sides.forEach((side, i) => {
        expect(side.from).toEqual(near(sides.at(i - 1).to));
        const at = (point, share) => roomAt(layout, { ...place, ...between(place, point, share) });
        expect([at(side.from, 0.98), at(middleOf(side), 0.98)]).toEqual([room, room]);
        expect(at(middleOf(side), 1.02)).not.toBe(room);
      });
    });
  });

  test('are found in the picture, where floors lie side by side', () => {
    const whole = layoutBounds(layout);
    places.forEach(({ x, y, floor }, room) => {
      const part = layoutBounds(layout, floor);
      expect(roomAt(layout, { x: x + part.x - whole.x, y: y + part.y - whole.y })).toBe(room);
    });
    const { x, y, width, height } = whole;
    for (const corner of [whole, { x: x + width, y: y + height }, { x: 1e15, y: 1 }])
      expect(roomAt(layout, corner)).toBeUndefined();
  });

  test('have arcs whose angles lead from one end to the other', () => {
    const walls = layoutWalls(maze);
    expect(new Set(walls.map(({ floor }) => floor)).size).toBe(layout.floors);
    for (const arc of walls.filter(({ kind }) => kind === 'arc')) {
      expect([onArc(arc, arc.startAngle), onArc(arc, arc.endAngle)]).toEqual(
        [arc.from, arc.to].map(near),
      );
      expect(arc.endAngle < arc.startAngle).toBe(arc.anticlockwise);
      expect(Math.abs(arc.endAngle - arc.startAngle)).toBeLessThan(Math.PI + 1e-9);
    }
  });

  test('lead through each passage in its direction, and never through a wall', () => {
    places.forEach(({ x, y, floor }, room) => {
      const ways = waysFrom(maze, room);
      for (const next of ways) {
        const to = places[next];
        expect(roomToward(maze, room, { x: to.x - x, y: to.y - y, floor: to.floor - floor })).toBe(
          next,
        );
      }
      for (const arrow of ARROWS)
        expect([...ways, undefined]).toContain(roomToward(maze, room, arrow));
      expect(roomToward(maze, room, { x: 0, y: 0 })).toBeUndefined();
    });
  });
});

test('a key does nothing at a wall', () => {
  const row = carveLayout(squareLayout({ columns: 3, rows: 1 }));
  expect(ARROWS.map((arrow) => roomToward(row, 0, arrow))).toEqual([
    undefined,
    1,
    undefined,
    undefined,
  ]);
});

test.each([
  ['rings', polarLayout({ rings: 8 })],
  ['triangles', triangleLayout({ columns: 15, rows: 9 })],
  ['hexagons', hexLayout({ columns: 10, rows: 10 })],
])('four keys reach every room of %s', (_, layout) => {
  for (let seed = 0; seed < 5; seed++) {
    const maze = carveLayout(layout, { seed });
    const reached = new Set([maze.start]);
    for (const room of reached)
      for (const arrow of ARROWS) reached.add(roomToward(maze, room, arrow) ?? room);
    expect(reached.size).toBe(layout.rooms);
  }
});

describe.each([
  ['squares', (shape) => squareLayout({ columns: 30, shape })],
  ['hexagons', (shape) => hexLayout({ columns: 30, shape })],
  ['triangles', (shape) => triangleLayout({ rows: 24, shape })],
  ['hexagons of both sides', (shape) => hexLayout({ columns: 70, rows: 30, shape })],
  ['hexagons of no given side', (shape) => hexLayout({ shape })],
  ['rings', (shape) => polarLayout({ rings: 24, shape })],
  ['rings of no given number', (shape) => polarLayout({ shape })],
])('a shape on %s', (_, make) => {
  test.each([1, 2])('keeps an ellipse %i times as wide as high', (ratio) => {
    const mask = (x, y) => Math.hypot((x - 70) / ratio, y - 40) > 30;
    const layout = make(connectMask({ width: 141, height: 101, mask }));
    const corners = placesOf(layout).flatMap((_, room) => roomOutline(layout, room));
    const [width, height] = ['x', 'y'].map((axis) => {
      const values = corners.map(({ from }) => from[axis]);
      return Math.max(...values) - Math.min(...values);
    });
    expect(width / height / ratio).toBeCloseTo(1, 1);
  });

  test('keeps the letters of a word in one maze', () => {
    const maze = carveLayout(make(maskFromWord("It's")));
    expect(layoutDistances(maze)).not.toContain(-1);
  });
});

test('squares of no given size are the rooms that the shape leaves to tiles', () => {
  const shape = maskFromWord('Zoe');
  const { width, mask } = shape;
  const isLeftOut = (column, row) => mask[(2 * row + 1) * width + 2 * column + 1] === 1;
  const exact = squareLayout({ columns: (width - 1) >> 1, rows: 25, mask: isLeftOut });
  expect(placesOf(squareLayout({ shape }))).toEqual(placesOf(exact));
});

test('a shape with nothing to fill is refused', () => {
  expect(() => hexLayout({ shape: { width: 9, height: 9, mask: () => true } })).toThrow(
    'shape must leave a room free',
  );
  expect(() => hexLayout({ columns: 1, shape: maskFromWord('O') })).toThrow('covers no room');
});
