import {
  carveLayout,
  graphLayout,
  hexLayout,
  layoutToSvg,
  passagesOf,
  placesOf,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { describe, expect, test } from 'vitest';

const MARGIN = 1;

/** The strokes of one colour, with each arc as its chord. */
function segments(svg: string, color: string) {
  const data = svg.match(new RegExp(`<path stroke="${color}"[^>]* d="([^"]*)"`))?.[1] ?? '';
  const points = [...data.matchAll(/([MLA])([^MLA]*)/g)].map(([, command, numbers]) => {
    const [x, y] = numbers
      .split(' ')
      .slice(-2)
      .map((number) => Number(number) - MARGIN);
    return { command, x, y };
  });
  return points.flatMap((to, i) => (to.command === 'M' ? [] : [[points[i - 1], to]]));
}

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const cross = ([a, b], [c, d]) =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
const COLORS = { wallColor: 'black', solutionColor: 'red', solution: true };

describe.each([
  ['squares', squareLayout({ columns: 7, rows: 6, mask: (column, row) => column > 4 && row < 2 })],
  ['hexagons', hexLayout({ columns: 7, rows: 6 })],
  ['triangles', triangleLayout({ columns: 9, rows: 5 })],
  ['rings', polarLayout({ rings: 5 })],
  ['woven squares', squareLayout({ columns: 7, rows: 6, weave: 1 })],
])('%s', (name, layout) => {
  const maze = carveLayout(layout, { seed: 1 });
  const svg = layoutToSvg(maze, COLORS);
  const walls = segments(svg, 'black');

  test('have a wall between two rooms that touch exactly where they have no passage', () => {
    const places = placesOf(layout);
    const passages = new Set(passagesOf(maze).map(String));
    const plain = name === 'woven squares' ? squareLayout({ columns: 7, rows: 6 }) : layout;
    const everyDoor = passagesOf(carveLayout(plain, { algorithm: openAll }));
    const isWalled = ([a, b]) => walls.some((wall) => cross(wall, [places[a], places[b]]));
    expect(everyDoor.filter(isWalled)).toEqual(
      everyDoor.filter((pair) => !passages.has(`${pair}`)),
    );
  });

  test('have a solution that crosses no wall', () => {
    const trail = segments(svg, 'red');
    expect(trail.length).toBeGreaterThanOrEqual(solveLayout(maze).length);
    expect(trail.filter((step) => walls.some((wall) => cross(wall, step)))).toEqual([]);
  });
});

function openAll({ columns, rows, open }) {
  for (let room = 0; room < columns * rows; room++)
    for (let side = 0; side < 6; side++) open(room, side);
}

test('the outer wall opens at each end that is on it, and not into a hole', () => {
  const ring = squareLayout({
    columns: 5,
    rows: 5,
    mask: (column, row) => column === 2 && row === 2,
  });
  const gaps = (ends) => {
    const count = (openings) =>
      segments(layoutToSvg(carveLayout(ring, { ends }), { ...COLORS, openings }), 'black').length;
    return count(false) - count(true);
  };
  expect(['corners', 'centre', { start: 7, exit: 11 }].map(gaps)).toEqual([2, 1, 0]);
});

test('distances fill every room once, from the first colour at the start', () => {
  const maze = carveLayout(squareLayout({ columns: 4, rows: 1 }));
  const svg = layoutToSvg(maze, {
    colorByDistance: ['pink', 'plum'],
    wallThickness: 0.75,
    cellSize: 10,
  });
  expect(svg).toMatch(/fill="pink"[^>]* d="M1 1L3 1L3 3L1 3L1 1M3 1L5 1L5 3L3 3L3 1"/);
  expect(svg).toMatch(/fill="plum"[^>]* d="M5 1[^M]*M7 1[^M]*"/);
  expect(svg).toContain('stroke-width="0.75"');
  expect(svg).toContain('width="100" height="40"');
});

test('floors lie side by side, with a mark at both ends of each staircase', () => {
  const maze = carveLayout(squareLayout({ columns: 4, rows: 4, floors: 3, stairs: 0.5 }));
  const svg = layoutToSvg(maze, COLORS);
  const stairs = passagesOf(maze).filter(([a, b]) => b - a === 16);
  expect(svg.match(/<path fill="black" d="([^"]*)"/)[1].match(/z/g)).toHaveLength(
    2 * stairs.length,
  );
  expect(svg).toContain('viewBox="0 0 32 10"');
});

test('a graph is drawn even when its points coincide', () => {
  const points = [
    { x: 5, y: 5 },
    { x: 5, y: 5 },
  ];
  for (const given of [points, undefined]) {
    const maze = carveLayout(graphLayout({ rooms: 2, edges: [[0, 1]], points: given }));
    expect(layoutToSvg(maze, { solution: true, colorByDistance: true })).not.toMatch(
      /NaN|Infinity/,
    );
  }
});

test("users' text stays text, and a path must follow neighbours", () => {
  const maze = carveLayout(hexLayout({ columns: 3, rows: 3 }));
  const text = '"><script>';
  expect(
    layoutToSvg(maze, { title: text, wallColor: text, colorByDistance: [text] }),
  ).not.toContain('<script');
  expect(() => layoutToSvg(maze, { solution: [0, 8] })).toThrow(
    'solution[1] must be a neighbour of room 0',
  );
});
