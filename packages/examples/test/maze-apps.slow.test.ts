import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTool, repositoryPath, scratchFolder } from '@private/testing';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

const tmxrasterizer = findTool('tmxrasterizer', 'tiled');
const pdftotext = findTool('pdftotext', 'poppler-utils');

function runApp(name: string, ...args: string[]): string {
  const options = { cwd: repositoryPath('packages/examples'), encoding: 'utf8' } as const;
  return execFileSync(
    process.execPath,
    ['--import', 'tsx', `src/${name.endsWith('.ts') ? name : `${name}/main.ts`}`, ...args],
    options,
  );
}

test.skipIf(!tmxrasterizer)('Tiled draws the roguelike level as the app prints it', () => {
  const folder = scratchFolder();
  const rows = runApp('roguelike/tiled.ts', folder).split('\n').slice(0, 21);
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync(tmxrasterizer as string, ['level.tmj', 'level.png'], {
    cwd: folder,
    env,
    stdio: 'pipe',
  });
  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'level.png')));
  expect([width, height]).toEqual([61 * 16, 21 * 16]);

  // By the colour in the centre of each tile.
  const GLYPHS: Record<string, string> = { '30,39,73': '#', '19,147,107': 'S', '215,54,74': 'E' };
  const glyphAt = (x: number, y: number): string => {
    const at = 4 * ((16 * y + 8) * width + 16 * x + 8);
    return GLYPHS[data.subarray(at, at + 3).join()] ?? ' ';
  };
  const drawn = rows.map((row, y) => [...row].map((_, x) => glyphAt(x, y)).join(''));
  expect(drawn).toEqual(rows.map((row) => row.replace('.', ' ')));

  const { objects } = JSON.parse(readFileSync(join(folder, 'level.tmj'), 'utf8')).layers[1];
  const key = objects.at(-1);
  expect([key.type, rows[key.y / 16][key.x / 16]]).toEqual(['key', '.']);
});

test.skipIf(!pdftotext)(
  'the puzzle book has 50 graded puzzles of mixed shapes, then solutions',
  () => {
    const file = join(scratchFolder(), 'book.pdf');
    runApp('puzzle-book', file, 'Ada');
    const text = execFileSync(pdftotext as string, [file, '-'], { encoding: 'utf8' });
    const scores = text.match(/(?<=Difficulty )\d+/g)?.map(Number) ?? [];
    expect(scores).toHaveLength(50);
    expect(scores).toEqual([...scores].sort((a, b) => a - b));
    expect(new Set(text.match(/(?<=Maze \d+: )\w+/g)).size).toBe(8);
    expect(text.match(/Solution \d+/g)).toHaveLength(50);
  },
);
