import {
  connectMask,
  generateMaze,
  kruskal,
  maskFromPixels,
  maskFromWord,
  mazeStats,
  mazeToText,
  threeRules,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GLYPHS } from '../src/masks/font.ts';
import { points } from './helpers.ts';

const carve = (shape, algorithm = kruskal) => generateMaze({ ...shape, algorithm, wallChance: 0 });
const freeRooms = ({ width, height, mask }) =>
  points({ width, height }).filter(({ x, y }) => x & y & 1 && !mask[y * width + x]);
const stray = {
  width: 31,
  height: 21,
  mask: (x, y) => (x - 18) ** 2 + (y - 10) ** 2 > 64 && !(x === 1 && y === 1),
};

test('a mask in parts is refused, with the cure', () => {
  expect(() => carve(stray)).toThrow('connectMask');
});

test('a stray room is dropped, or joined by a bridge', () => {
  const largest = connectMask({ ...stray, parts: 'largest' });
  const joined = connectMask(stray);
  expect(freeRooms(largest).filter(({ x }) => x < 10)).toEqual([]);
  expect(freeRooms(joined)).toContainEqual({ x: 1, y: 1 });
  expect(freeRooms(joined).length - freeRooms(largest).length).toBe(8);
});

test('any mask with a free row gives one region', () => {
  const cells = fc.array(fc.boolean(), { minLength: 14 * 11, maxLength: 14 * 11 });
  fc.assert(
    fc.property(cells, fc.constantFrom('join', 'largest'), (mask, parts) => {
      const shape = connectMask({ width: 14, height: 11, mask: mask.fill(false, 14, 28), parts });
      for (const algorithm of [kruskal, threeRules]) {
        expect(mazeStats(carve(shape, algorithm)).regions).toBe(1);
      }
    }),
  );
  expect(() => connectMask({ width: 9, height: 9, mask: () => true })).toThrow('two rooms');
});

test.each([21, 30, 41])(
  'at a height of %i, a word is one maze and no two glyphs are alike',
  (height) => {
    const glyphs = Object.keys(GLYPHS);
    expect(mazeStats(carve(maskFromWord(glyphs.join(''), { height }))).regions).toBe(1);
    const masks = glyphs.map((glyph) => maskFromWord(`I${glyph}I`, { height }).mask.join(''));
    expect(new Set(masks).size).toBe(glyphs.length);
  },
);

test('a word loses its case and its accents, and nothing else in silence', () => {
  expect(maskFromWord(' Zoé ')).toEqual(maskFromWord('ZOE'));
  expect(() => maskFromWord('A&B')).toThrow('got "&"');
  expect(() => maskFromWord(' ')).toThrow('not all blank');
  expect(() => maskFromWord('W'.repeat(200))).toThrow('at most 4096 cells wide');
});

const picture = (ink, paper) => ({
  width: 4,
  height: 4,
  data: [...'.....#...##.....'].flatMap((pixel) => (pixel === '#' ? ink : paper)),
});

test.each([
  ['black on white', [0, 0, 0, 255], [255, 255, 255, 255]],
  ['yellow on white', [255, 220, 0, 255], [255, 255, 255, 255]],
  ['white on clear', [255, 255, 255, 255], [0, 0, 0, 0]],
])('a figure in %s is cropped and filled', (_, ink, paper) => {
  const shape = maskFromPixels(picture(ink, paper), { width: 9 });
  expect(mazeToText(carve(shape, threeRules)).replace(/[SE]/g, ' ').split('\n')).toEqual([
    '#########',
    '#   #####',
    '# # #####',
    '#   #####',
    '# # #####',
    '#       #',
    '# # # # #',
    '#       #',
    '#########',
  ]);
});

test('the maze can go round the figure, and a blank picture has none', () => {
  const [black, white] = [0, 255].map((level) => [level, level, level, 255]);
  const round = freeRooms(maskFromPixels(picture(black, white), { height: 17, invert: true }));
  expect(round).toContainEqual({ x: 1, y: 1 });
  expect(round).not.toContainEqual({ x: 5, y: 9 });
  expect(() => maskFromPixels(picture(white, white))).toThrow('must show a figure');
});

test('a clear pixel does not make a figure of the paper, and a white figure on clear is one', () => {
  const disc = (ink, paper) => ({
    width: 40,
    height: 40,
    data: Array.from({ length: 1600 }, (_, pixel) =>
      Math.hypot((pixel % 40) - 20, Math.floor(pixel / 40) - 20) < 15 ? ink : paper,
    ).flat(),
  });
  const clean = disc([0, 0, 0, 255], [255, 255, 255, 255]);
  expect(maskFromPixels({ ...clean, data: clean.data.with(3, 0) })).toEqual(maskFromPixels(clean));
  expect(maskFromPixels(disc([255, 255, 255, 255], [0, 0, 0, 0]))).toEqual(maskFromPixels(clean));
});
