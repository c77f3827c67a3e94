import { codeBlocks, runExample } from '@private/testing';
import { generateDungeon, generateMaze, maskFromWord, placeEnds, wilson } from '@retro/kafka-maze';
import { hexLayout } from '@retro/kafka-maze/layouts';
import { mazeBook, plainColors } from '@retro/maze-book';
import { expect, test } from 'vitest';
import arimo from '../font/arimo.json' with { type: 'json' };

const maze = generateMaze({ width: 9, height: 9 });
const puzzles = [{ maze }];
const font = Buffer.from(arimo.base64, 'base64');
const textOf = async (options) =>
  Buffer.from(await mazeBook({ puzzles, ...options })).toString('latin1');

test("the README's example runs", async () => {
  expect(await runExample(codeBlocks('packages/maze-book/README.md', 'ts')[0])).toEqual(['true']);
});

test('the same options give the same bytes', async () => {
  expect(await textOf({ font })).toBe(await textOf({}));
});

test.each([
  [{ paper: '8.5x11' }, '612 792'],
  [{ paper: '127x254mm' }, '360 720'],
  [{ paper: 'letter', landscape: true }, '792 612'],
])('%o gives pages of %s points', async (options, size) => {
  expect(await textOf(options)).toContain(`/MediaBox [0 0 ${size}]`);
});

test('a maze with the ends of generateMaze is crossed, and any other keeps its ends', async () => {
  const word = generateMaze({ ...maskFromWord('I', { height: 21 }), algorithm: wilson });
  const print = (maze, keepEnds?) => textOf({ puzzles: [{ maze }], solutions: false, keepEnds });
  const across = await print(placeEnds(word, 'across'), true);
  expect(await print(word)).toBe(across);
  expect(await print(word, true)).not.toBe(across);
  for (const chosen of [placeEnds(word, 'corners'), generateDungeon({ width: 21, height: 21 })]) {
    expect(await print(chosen)).toBe(await print(chosen, true));
  }
});

test('the solutions can be left out', async () => {
  expect(await textOf({})).toContain('/Count 2');
  expect(await textOf({ solutions: false })).toContain('/Count 1');
});

test.each([
  [{ title: 'Mazes 迷路' }, 'font has no "迷"'],
  [{ puzzles: [{ maze, title: '🙂' }] }, 'font has no "🙂"'],
  [{ labels: { solution: 'حل' } }, 'font has no "ح"'],
  [{ puzzles: [{ maze, caption: 'long '.repeat(200) }] }, 'must fit in 4 lines'],
  [{ font: new Uint8Array(99) }, 'font must be one TrueType or OpenType font'],
  [{ font: font.subarray(0, 150_000) }, 'font must be one TrueType or OpenType font'],
  [{ wallColor: 'nvy' }, 'wallColor must be'],
  [{ colorByDistance: ['red', 'nvy'] }, 'colorByDistance[] must be'],
  [{ paper: '152x229' }, 'paper must be'],
  [{ paper: 'a5', margin: 3 }, 'margin and gutter must leave'],
  [{ puzzles: [] }, 'puzzles.length must be'],
  [
    { puzzles: [{ maze }, { maze: hexLayout({ columns: 3, rows: 3 }) }] },
    /^puzzles\[1\].*carveLayout/,
  ],
  [{ puzzles: [{ maze: generateMaze({ width: 503, height: 5 }) }] }, 'at most 501 cells'],
])('refusal %# names its cause', async (options, message) => {
  await expect(textOf(options)).rejects.toThrow(message);
});

test('colours keep their transparency, and other options pass through', () => {
  const look = { wallColor: '#FF000080', backgroundColor: 'None', cellSize: 3 };
  expect(plainColors(look)).toEqual({
    wallColor: expect.stringMatching(/^rgba\(255, 0, 0, 0\.5\d*\)$/),
    backgroundColor: 'none',
    cellSize: 3,
  });
});
