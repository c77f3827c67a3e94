import { backtracker, generateMaze, mazeToSvg } from '@retro/kafka-maze';
import {
  carveLayout,
  graphLayout,
  hexLayout,
  layoutBounds,
  layoutToSvg,
  layoutWalls,
  passagesOf,
  placesOf,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { describe, expect, test } from 'vitest';

/** An arc as short chords. */
function chords(from, to, radius, clockwise, count) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = (clockwise ? 1 : -1) * Math.sqrt(radius ** 2 / (dx * dx + dy * dy) - 0.25);
  const centre = { x: from.x + dx / 2 - dy * aside, y: from.y + dy / 2 + dx * aside };
  const at = (step) => {
    const [x, y] = [
      from.x + (dx * step) / count - centre.x,
      from.y + (dy * step) / count - centre.y,
    ];
    const out = radius / Math.hypot(x, y);
    return { x: centre.x + x * out, y: centre.y + y * out };
  };
  return Array.from({ length: count }, (_, step) => [at(step), at(step + 1)]);
}

/** The strokes of one colour, in the coordinates of the viewBox. */
function segments(svg: string, color: string, paint = 'stroke', chordsInAnArc = 7) {
  const element = svg.match(new RegExp(`<path ${paint}="${color}"[^>]*`))?.[0] ?? ' d=""';
  const [, scaleX = 1, scaleY = 1] = element.match(/scale\((\S+) (\S+)\)/) ?? [];
  let at = { x: 0, y: 0 };
  return [...element.match(/ d="([^"]*)"/)[1].matchAll(/([a-zM])([^a-zM]*)/g)].flatMap(
    ([, command, text]) => {
      const numbers = text.match(/-?\d+/g).map(Number);
      const [x, y] = { h: [numbers[0], 0], v: [0, numbers[0]] }[command] ?? numbers.slice(-2);
      const from = command === 'M' ? { x: 0, y: 0 } : at;
      at = { x: from.x + x * scaleX, y: from.y + y * scaleY };
      if (command === 'a') return chords(from, at, numbers[0] * scaleX, numbers[4], chordsInAnArc);
      return /m/i.test(command) ? [] : [[from, at]];
    },
  );
}

const length = (strokes) =>
  strokes.reduce((sum, [a, b]) => sum + Math.hypot(a.x - b.x, a.y - b.y), 0);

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
    expect(length(trail)).toBeGreaterThan(1.5 * solveLayout(maze).length);
    expect(trail.filter((step) => walls.some((wall) => cross(wall, step)))).toEqual([]);
  });

  test('have the walls of layoutWalls, in the box of layoutBounds', () => {
    const near = ({ x, y }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
    expect(segments(svg, 'black', 'stroke', 1)).toEqual(
      layoutWalls(maze).map(({ from, to }) => [near(from), near(to)]),
    );
    expect(svg).toContain(`viewBox="${Object.values(layoutBounds(layout)).join(' ')}"`);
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
      length(segments(layoutToSvg(carveLayout(ring, { ends }), { ...COLORS, openings }), 'black')) /
      2;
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
  const corners = (color) =>
    segments(svg, color, 'fill')
      .map(([{ x, y }]) => `${x},${y}`)
      .join(' ');
  expect(corners('pink')).toBe('0,0 2,0 2,2 0,2 2,0 4,0 4,2 2,2');
  expect(corners('plum')).toBe('4,0 6,0 6,2 4,2 6,0 8,0 8,2 6,2');
  expect(svg).toContain('stroke-width="0.75"');
  expect(svg).toContain('width="100" height="40"');
});

test('floors lie side by side, with a mark at both ends of each staircase', () => {
  const maze = carveLayout(squareLayout({ columns: 4, rows: 4, floors: 3, stairs: 0.5 }));
  const svg = layoutToSvg(maze, COLORS);
  const stairs = passagesOf(maze).filter(([a, b]) => b - a === 16);
  expect(segments(svg, 'black', 'fill')).toHaveLength(2 * 3 * stairs.length);
  expect(svg).toContain('viewBox="-1 -1 32 10"');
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

test.each([
  ['squares', squareLayout({ columns: 60, rows: 60 })],
  ['hexagons', hexLayout({ columns: 60, rows: 60 })],
  ['triangles', triangleLayout({ columns: 60, rows: 60 })],
  ['rings', polarLayout({ rings: 34 })],
  ['woven squares', squareLayout({ columns: 60, rows: 60, weave: 0.3 })],
])('%s take at most 4 times the bytes of as many rooms of tiles', (_, layout) => {
  const tiles = mazeToSvg(generateMaze({ width: 121, height: 121, algorithm: backtracker }));
  const maze = carveLayout(layout);
  const svg = layoutToSvg(maze, { wallColor: 'black' });
  expect(svg.length / layout.rooms).toBeLessThan((4 * tiles.length) / 3600);
  // Relative steps must not drift.
  const [[, drawn], { to }] = [segments(svg, 'black').at(-1), layoutWalls(maze).at(-1)];
  expect(length([[drawn, to]])).toBeLessThan(0.02);
});
