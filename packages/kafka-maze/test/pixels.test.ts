import {
  connectMask,
  endlessWindow,
  generateCave,
  generateDungeon,
  generateMaze,
  mazeFromPixels,
  mazeFromText,
  mazeToPixels,
  placeEnds,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import { carveLayout, layoutWalls, squareLayout } from '@retro/kafka-maze/layouts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, drawn, points, shapes } from './helpers.ts';

const BLACK = [0, 0, 0, 255];
const WHITE = [255, 255, 255, 255];
const maze = placeEnds(generateMaze({ width: 15, height: 11, algorithm: wilson }), 'top-bottom');

/** Paints a maze as other programs do, with no marks. Edges that cut a pixel are blurred. */
function paint(
  { wall, room, margin = 0, ink = BLACK, paper = WHITE, noise = 0, path },
  shown = maze,
) {
  const cellAt = (pixel) => {
    const pair = Math.floor((pixel - margin) / (wall + room));
    return 2 * pair + (pixel - margin - pair * (wall + room) < wall ? 0 : 1);
  };
  const onPath = new Set(path && solveMaze(shown).map(({ x, y }) => `${x} ${y}`));
  const colorAt = (x, y) => {
    if (x < 0 || y < 0 || x >= shown.width || y >= shown.height) return paper;
    return at(shown, x, y) ? ink : onPath.has(`${x} ${y}`) ? path : paper;
  };
  const [width, height] = [shown.width, shown.height].map((cells) =>
    Math.ceil(2 * margin + wall + (cells >> 1) * (wall + room)),
  );
  const data = points({ width, height }).flatMap(({ x, y }) => {
    const samples = [0.25, 0.75].flatMap((dx) =>
      [0.25, 0.75].map((dy) => colorAt(cellAt(x + dx), cellAt(y + dy))),
    );
    const grain = (((x * 31 + y * 17) % 7) / 3 - 1) * noise;
    return [0, 1, 2, 3].map((i) =>
      samples.reduce((sum, color) => sum + color[i] / 4, i < 3 ? grain : 0),
    );
  });
  return { width, height, data: Uint8ClampedArray.from(data) };
}

test('each cell is a square of its colour', () => {
  const options = {
    cellSize: 2,
    wallColor: '#123',
    backgroundColor: 'none',
    startColor: '#01020304',
  };
  const { width, height, data } = mazeToPixels(drawn('#S E'), options);
  const row = [
    [17, 34, 51, 255],
    [1, 2, 3, 4],
    [0, 0, 0, 0],
    [215, 54, 74, 255],
  ].flatMap((color) => [...color, ...color]);
  expect([width, height, [...data]]).toEqual([8, 2, [...row, ...row]]);
});

test('any generated maze, cave or dungeon is read back whole', () => {
  const generators = fc.constantFrom(generateMaze, generateCave, generateDungeon);
  fc.assert(
    fc.property(
      shapes(30),
      generators,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      (shape, generate, cellSize, solution) => {
        const { width, height, cells, start, exit, wrap } = generate(shape);
        const made = { width, height, cells, start, exit, wrap };
        const seamIsOpen = cells.some((wall, cell) => !wall && cell % width === 0);
        expect(mazeFromPixels(mazeToPixels(made, { cellSize, solution }))).toEqual({
          ok: true,
          maze: { ...made, wrap: seamIsOpen || undefined },
        });
      },
    ),
    { numRuns: 60 },
  );
  expect(mazeFromPixels(mazeToPixels(endlessWindow())).maze).toMatchObject(endlessWindow());
});

test.each([
  ['a pixel for each cell', { wall: 1, room: 1 }],
  ['blocks, with a margin', { wall: 5, room: 5, margin: 7 }],
  ['blocks scaled by 4.6', { wall: 4.6, room: 4.6, margin: 3.3 }],
  ['thin walls', { wall: 2, room: 14, margin: 1 }],
  ['hairlines', { wall: 1, room: 6 }],
  ['blurred thin walls', { wall: 1.5, room: 8.3, margin: 4.4 }],
  ['walls thicker than rooms', { wall: 6, room: 3 }],
  ['a clear floor', { wall: 2, room: 7, margin: 2, paper: [0, 0, 0, 0] }],
  ['red on cream', { wall: 2, room: 7, ink: [200, 30, 30, 255], paper: [250, 240, 210, 255] }],
  [
    'grain',
    { wall: 3, room: 8, margin: 5, ink: [50, 50, 50, 255], paper: [220, 220, 220, 255], noise: 25 },
  ],
  ['a red solution', { wall: 1, room: 8, path: [255, 0, 0, 255] }],
  ['a blue solution', { wall: 2, room: 8, path: [0, 60, 255, 255] }],
])('a picture with %s is read, with its gaps as its ends', (_, style) => {
  expect(mazeFromPixels(paint(style))).toEqual({ ok: true, maze });
});

test('light walls are read on request', () => {
  const negative = paint({ wall: 2, room: 6, margin: 3, ink: WHITE, paper: BLACK });
  expect(mazeFromPixels(negative, { lightWalls: true })).toEqual({ ok: true, maze });
});

test('a caption is left out', () => {
  const picture = paint({ wall: 2, room: 8, margin: 9 });
  for (const x of [4, 5, 9, 30]) picture.data.set(BLACK, 4 * (3 * picture.width + x));
  expect(mazeFromPixels(picture)).toEqual({ ok: true, maze });
});

/** Paints the pixels that pass a test. */
function marked(picture, test, color = BLACK) {
  for (const { x, y } of points(picture)) {
    if (test(x, y)) picture.data.set(color, 4 * (y * picture.width + x));
  }
  return picture;
}

/** Gives each pixel the colour of the one that `source` names. */
function warped({ width, height, data }, size, source) {
  const colors = points(size).flatMap((point) => {
    const [x, y] = source(point).map(Math.floor);
    const first = 4 * (y * width + x);
    return x < 0 || y < 0 || x >= width || y >= height
      ? WHITE
      : [...data.subarray(first, first + 4)];
  });
  return { ...size, data: Uint8ClampedArray.from(colors) };
}

describe.each([
  ['thin walls', { wall: 2, room: 10 }],
  ['blocks', { wall: 6, room: 6 }],
])('%s', (_, style) => {
  const picture = () => paint({ ...style, margin: 12 });
  const { width, height } = picture();
  const inset = (x, y) => Math.min(x, y, width - 1 - x, height - 1 - y);

  test.each([
    ['a frame', (x, y) => inset(x, y) < 6],
    ['a frame with its own margin', (x, y) => inset(x, y) === 3],
    ['a speck beside the maze', (x, y) => x === 2 && y === 30],
    ['a label as large as a cell', (x, y) => x < 6 && y >= 24 && y < 30],
  ])('are read inside %s', (_, isInk) => {
    expect(mazeFromPixels(marked(picture(), isInk))).toEqual({ ok: true, maze });
  });

  test('are read when stretched', () => {
    const wide = warped(picture(), { width: Math.floor(2.3 * width), height }, ({ x, y }) => [
      x / 2.3,
      y,
    ]);
    expect(mazeFromPixels(wide)).toEqual({ ok: true, maze });
  });

  test.each([
    ['a tilt', () => warped(picture(), { width, height }, ({ x, y }) => [x + y / 12, y - x / 12])],
    ['noise', () => marked(picture(), (x, y) => (x * x * 31 + y * y * 17 + x * y) % 23 === 0)],
    [
      'a stroke through a room',
      () => marked(picture(), (x, y) => Math.abs(x - y) < 2 && inset(x, y) > 12),
    ],
    ['a surround that touches them', () => marked(picture(), (x, y) => inset(x, y) < 12)],
  ])('are refused with %s', (_, make) => {
    expect(mazeFromPixels(make())).toMatchObject({ reason: 'wrong-format' });
  });
});

test('a red and a blue mark are no ends', () => {
  const closed = drawn('#####', '#S  #', '### #', '#E  #', '#####');
  const picture = mazeToPixels(closed, { cellSize: 6, startColor: '#f00', exitColor: '#00f' });
  expect(mazeFromPixels(picture).maze).toEqual({ width: 5, height: 5, cells: closed.cells });
});

test('a blank picture, or one of rings, is no maze', () => {
  const size = { width: 90, height: 90 };
  const read = (isInk) =>
    mazeFromPixels({ ...size, data: points(size).flatMap((p) => (isInk(p) ? BLACK : WHITE)) });
  expect(read(() => false)).toMatchObject({
    reason: 'wrong-format',
    message: expect.stringContaining('no walls'),
  });
  expect(read(({ x, y }) => Math.hypot(x - 45, y - 45) % 12 < 2)).toMatchObject({
    reason: 'wrong-format',
    message: expect.stringContaining('square grid'),
  });
});

test('a picture that is too large, or a colour by name, is refused', () => {
  expect(() => mazeToPixels(maze, { cellSize: 1000 })).toThrow(
    'cellSize must be an integer from 1 to 637',
  );
  expect(() => mazeToPixels(maze, { wallColor: 'red' })).toThrow(
    'wallColor must be a colour such as',
  );
});

test('a cave with no marks keeps every cell', () => {
  const { width, height, cells } = generateCave({ width: 90, height: 70, wallChance: 0.44 });
  const picture = mazeToPixels({ width, height, cells }, { cellSize: 3 });
  expect(mazeFromPixels(picture).maze).toMatchObject({ width, height, cells });
});

test.each([
  [1, 7],
  [4, 4],
  [6, 3],
])('small mazes with walls of %i and rooms of %i are read', (wall, room) => {
  for (let seed = 0; seed < 12; seed++) {
    const small = placeEnds(
      generateMaze({ width: 9, height: 7, seed, algorithm: wilson }),
      'corners',
    );
    expect(mazeFromPixels(paint({ wall, room }, small)).maze, `seed ${seed}`).toEqual(small);
  }
});

test.each([
  ['round a cylinder', '<        '],
  ['from the start', 'S        '],
])('a corridor right across, %s, does not make a caption of what is below', (_, corridor) => {
  const top = corridor.startsWith('S') ? '#########' : '#S#######';
  const rows = [top, '# # # # #', '# # # # #', '####### #', corridor, '#E#######'];
  const { maze: read } = mazeFromText(rows.join('\n'));
  expect(mazeFromPixels(mazeToPixels(read, { cellSize: 2 })).maze).toEqual(read);
});

/** Scales a picture that has a pixel for each cell, with no blur. */
function scaled({ width, height, cells }, scale) {
  const size = { width: Math.round(scale * width), height: Math.round(scale * height) };
  return warped(mazeToPixels({ width, height, cells }), size, ({ x, y }) => [
    ((x + 0.5) * width) / size.width,
    ((y + 0.5) * height) / size.height,
  ]);
}

function expectRightOrRefused(picture, { width, height, cells }, name) {
  const { ok, maze: read, reason } = mazeFromPixels(picture);
  if (ok) expect(read, name).toMatchObject({ width, height, cells });
  else expect(reason, name).toBe('wrong-format');
}

test('a plot at under 2 pixels a cell is never read as another grid', () => {
  const closed = generateMaze({ width: 33, height: 17, algorithm: wilson });
  for (const shown of [closed, placeEnds(closed, 'top-bottom')]) {
    for (const scale of [1.05, 1.1, 1.2, 1.3, 1.5, 1.75, 1.9]) {
      expectRightOrRefused(scaled(shown, scale), shown, `scale ${scale}`);
    }
  }
});

test('blocks that touch a dark surround are never read as another grid', () => {
  const options = { width: 31, height: 21, algorithm: wilson, braid: 0.5, seed: 3 };
  const shown = placeEnds(generateMaze(options), 'top-bottom');
  const blocks = scaled(shown, 10);
  for (const margin of [16, 33]) {
    const [width, height] = [310 + 2 * margin, 210 + 2 * margin];
    const picture = warped(blocks, { width, height }, ({ x, y }) => [x - margin, y - margin]);
    marked(picture, (x, y) => Math.min(x, y, width - 1 - x, height - 1 - y) < margin);
    expectRightOrRefused(picture, shown, `surround ${margin}`);
  }
});

test.each([true, false])('a weave is refused, with openings %s', (openings) => {
  const woven = carveLayout(squareLayout({ columns: 6, rows: 6, weave: 0.8 }));
  const size = { width: 168, height: 168 };
  const picture = { ...size, data: Uint8ClampedArray.from(points(size).flatMap(() => WHITE)) };
  for (const { from, to } of layoutWalls(woven, { openings })) {
    const covers = (pixel, axis) =>
      pixel > 12 * Math.min(from[axis], to[axis]) + 10.5 &&
      pixel < 12 * Math.max(from[axis], to[axis]) + 12.5;
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; covers(y, 'y') && x < size.width; x++) {
        if (covers(x, 'x')) picture.data.set(BLACK, 4 * (y * size.width + x));
      }
    }
  }
  expect(mazeFromPixels(picture).message).toContain('as in a weave');
});

test('a maze in a mask, or one with no border, keeps every cell', () => {
  const mask = (x, y) => Math.hypot(x - 12, y - 12) > 9;
  const disc = generateMaze({ ...connectMask({ width: 25, height: 25, mask }), algorithm: wilson });
  const window = endlessWindow({ seed: 46, x: 46, y: 138, width: 11, height: 41 });
  for (const shown of [disc, window]) {
    const { width, height, cells } = shown;
    expect(mazeFromPixels(scaled(shown, 4)).maze).toMatchObject({ width, height, cells });
  }
});
