import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTool, repositoryPath, scratchFolder } from '@private/testing';
import { serveFolder, useChromium } from '@private/testing/browser';
import { generateMaze, maskFromWord, mazeDifficulty, placeEnds, wilson } from '@retro/kafka-maze';
import { carveLayout, graphLayout, hexLayout, polarLayout } from '@retro/kafka-maze/layouts';
import { mazeBook } from '@retro/maze-book';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';

const poppler = findTool('pdftotext', 'poppler-utils');
const chromium = useChromium();

const maze = placeEnds(generateMaze({ width: 15, height: 15, algorithm: wilson }), 'across');
const rings = carveLayout(polarLayout({ rings: 9 }));

function open(pdf: Uint8Array) {
  const file = join(scratchFolder(), 'book.pdf');
  writeFileSync(file, pdf);
  const run = (tool, ...flags) => execFileSync(tool, flags, { maxBuffer: 1e8 });
  return {
    info: (tool) => `${run(tool, file)}`,
    pages: () => `${run('pdftotext', file, '-')}`.split('\f').slice(0, -1),
    /** The words of page 1 from left to right, each with its letters as they lie. */
    words: () =>
      [
        ...`${run('pdftotext', '-l', '1', '-bbox', file, '-')}`.matchAll(
          /<word xMin="(.*?)" yMin="(.*?)".*>(.*)</g,
        ),
      ]
        .map(([, x, y, text]) => ({ x: +x, y: +y, text }))
        .sort((a, b) => a.y - b.y || a.x - b.x),
    /** The box of the pixels that pass a test, in points. */
    ink(page, isInk = (red, green, blue) => red + green + blue < 600) {
      const png = run('pdftoppm', '-png', '-r', '72', '-f', `${page}`, '-l', `${page}`, file);
      const { width, height, data } = PNG.sync.read(png);
      const box = { left: width, right: 0, top: height, bottom: 0 };
      for (let at = 0; at < width * height; at++) {
        if (!isInk(...data.subarray(4 * at, 4 * at + 3))) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x + 1)];
        [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y + 1)];
      }
      return box;
    },
  };
}

describe.skipIf(!poppler)('a book', () => {
  test('never turns floors, whose stairs point up and down', async () => {
    const tower = carveLayout(hexLayout({ columns: 6, rows: 6, floors: 2 }));
    const book = open(await mazeBook({ puzzles: [{ maze: tower }], wallColor: '#00f' }));
    const { left, right, top, bottom } = book.ink(1, (red, _, blue) => blue - red > 200);
    expect(right - left).toBeGreaterThan(2 * (bottom - top));
  });

  test('rises by one score over all kinds, numbers its pages, and embeds its font', async () => {
    const pair = carveLayout(graphLayout({ rooms: 2, edges: [[0, 1]] }));
    const mazes = [
      rings,
      maze,
      pair,
      carveLayout(hexLayout({ columns: 5, rows: 5, floors: 2 })),
      maze,
    ];
    const puzzles = mazes.map((each) => ({
      maze: each,
      title: each === rings ? 'Rings' : undefined,
    }));
    const book = open(await mazeBook({ puzzles, paper: '6x9' }));
    const pages = book.pages();
    const scores = mazes.map((each) => mazeDifficulty(each).score).sort((a, b) => a - b);
    expect(
      pages
        .join()
        .match(/(?<=Difficulty )\d+/g)
        .map(Number),
    ).toEqual(scores);
    expect(pages.map((page) => page.match(/^\d+$/m)[0]).join()).toBe('1,2,3,4,5,6,7');
    expect(pages.join().match(/Solution \d/g)).toHaveLength(5);
    expect(pages[0]).toContain('Maze 1: easy');
    expect(pages.join()).toMatch(/Maze \d: Rings/);
    expect(book.info('pdfinfo')).toContain('432 x 648 pts');
    const fonts = book.info('pdffonts').trim().split('\n').slice(2);
    expect(fonts).toEqual([expect.stringMatching(/Arimo.* yes yes yes/)]);
  });

  test('keeps inside its margins, with the gutter at the binding and each maze centred', async () => {
    const inCorner = generateMaze({
      width: 41,
      height: 41,
      mask: (x, y) => x > 20 || y > 12,
      algorithm: wilson,
    });
    const half = carveLayout(
      polarLayout({ rings: 9, mask: (column, ring) => column > 1.5 * ring }),
    );
    const puzzles = [{ maze: inCorner }, { maze: half }];
    const options = { paper: '6x9', margin: 0.5, gutter: '25.4mm', sort: false, wallColor: 'Red' };
    const book = open(await mazeBook({ ...options, title: 'W'.repeat(80), puzzles }));
    for (const [page, left] of [
      [1, 108],
      [2, 36],
      [3, 108],
    ]) {
      const all = book.ink(page);
      const margins = [all.left - left, left + 288 - all.right, all.top - 36, 612 - all.bottom];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
      if (page === 3) continue;
      const walls = book.ink(page, (red, green) => red > 200 && green < 50);
      expect(Math.abs((walls.left + walls.right) / 2 - left - 144)).toBeLessThan(3);
      expect(Math.abs((walls.top + walls.bottom) / 2 - 310)).toBeLessThan(12);
      expect(walls.right - walls.left).toBeGreaterThan(240);
    }
  });

  test('turns a word to run up a tall page, where it is larger', async () => {
    const word = generateMaze({ ...maskFromWord('Zoe'), algorithm: wilson });
    const book = open(
      await mazeBook({ puzzles: [{ maze: word }], paper: '6x9', wallColor: 'red' }),
    );
    const { top, bottom } = book.ink(1, (red, green) => red > 200 && green < 100);
    expect(bottom - top).toBeGreaterThan(450);
  });

  test.each([
    ['hsl(120 100% 25%)', '0,128,0'],
    ['rebeccapurple', '102,51,153'],
  ])('has walls of %s', async (wallColor, rgb) => {
    const book = open(await mazeBook({ puzzles: [{ maze }], wallColor }));
    const { left, right } = book.ink(1, (...pixel) => pixel.join() === rgb);
    expect(right - left).toBeGreaterThan(400);
  });

  test('writes Hebrew from right to left, with its numbers and brackets', async () => {
    const book = open(await mazeBook({ puzzles: [{ maze, caption: 'אבג 12 (דה) abc!' }] }));
    const words = book.words();
    const { y } = words.find(({ text }) => text === '12');
    expect(words.filter((word) => word.y === y).map(({ text }) => text)).toEqual([
      '!abc',
      '(הד)',
      '12',
      'גבא',
    ]);
  });

  test('keeps all of a long caption on A5', async () => {
    const caption = `seed ${'0123456789abcdef'.repeat(12)}`;
    const [page] = open(await mazeBook({ puzzles: [{ maze, caption }], paper: 'a5' })).pages();
    expect(page.replace(/\s/g, '')).toContain(caption.replace(' ', ''));
  });
});

const PROGRAM = `mazeBook({ title: 'Ωж', puzzles: [{ maze: generateMaze({ seed: 1 }) }] })`;
const textOf = async (pdf) => open(await pdf).pages();
const expected = () =>
  textOf(mazeBook({ title: 'Ωж', puzzles: [{ maze: generateMaze({ seed: 1 }) }] }));

test.skipIf(!poppler)('the build makes it from CJS', async () => {
  const script = `const { generateMaze } = require('@retro/kafka-maze');
    require('@retro/maze-book').${PROGRAM}.then((pdf) => process.stdout.write(pdf));`;
  const flags = ['--no-experimental-require-module', '--eval', script];
  const pdf = execFileSync(process.execPath, flags, { cwd: repositoryPath('.') });
  expect(await textOf(pdf)).toEqual(await expected());
});

test.skipIf(!poppler || chromium.missing)('the build makes it in a page', async () => {
  const root = scratchFolder();
  const built = (name) => JSON.stringify(repositoryPath(`packages/${name}/dist/index.js`));
  writeFileSync(
    join(root, 'index.html'),
    `<link rel="icon" href="data:,"><script type="module">
    import { generateMaze } from ${built('kafka-maze')};
    import { mazeBook } from ${built('maze-book')};
    window.makeBook = async () => [...await ${PROGRAM}];</script>`,
  );
  await build({ root, base: './', configFile: false, logLevel: 'error' });
  const server = await serveFolder(join(root, 'dist'));
  onTestFinished(() => server.close());
  const page = await chromium.open(server.url);
  const pdf = Uint8Array.from(await page.evaluate('makeBook()'));
  expect(await textOf(pdf)).toEqual(await expected());
});
