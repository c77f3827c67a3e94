import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  addSite,
  createTerrain,
  encodeTerrain,
  fillRect,
  generateTerrain,
  gridSizeFor,
  Material,
  terrainFromGrid,
} from '@bw/terrain';
import { terrainToPng } from '@bw/terrain/png';
import { generateMaze } from '@retro/kafka-maze';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { bw, folderWith, shell } from './run.ts';

test('a map plays as its seed does, from a PNG or binary, whatever its name', async () => {
  const cwd = folderWith();
  const { code } = await shell(
    'bw map --seed 7 -o - > png.bwm && bw map png.bwm --format binary --out binary.png',
    { cwd },
  );
  expect(code).toBe(0);
  const play = (...map: string[]) =>
    bw(['play', 'raider', 'idle', '--cycles', '3000', '--json', ...map], { cwd });
  const [seeded, ...files] = await Promise.all([
    play('--seed', '7'),
    play('--map', 'png.bwm'),
    play('--map', 'binary.png'),
  ]);
  expect(seeded.code).toBe(0);
  expect(files).toEqual([seeded, seeded]);
  expect([...readFileSync(join(cwd, 'png.bwm')).subarray(1, 4)]).toEqual([...Buffer.from('PNG')]);
});

test('the maze style is the Kafka maze of its seed, and has its routes', async () => {
  const cwd = folderWith();
  const ran = await bw(
    ['map', '--style', 'maze', '--seed', '5', '--players', '3', '--check', '-o', 'm.bwm'],
    { cwd },
  );
  const maze = generateMaze({ ...gridSizeFor({ players: 3 }), seed: 5, wrap: true, pockets: true });
  const expected = encodeTerrain(terrainFromGrid(maze, { players: 3 }));
  expect(readFileSync(join(cwd, 'm.bwm')).equals(expected)).toBe(true);
  expect(ran.code).toBe(0);
  expect(ran.stdout.match(/^site \d to site \d +\d+/gm)).toHaveLength(6);
});

test('--check names the routes that are missing', async () => {
  let terrain = generateTerrain({ seed: 1, style: 'flat' });
  for (const x of [0, 500])
    terrain = fillRect(terrain, { x, y: 0, width: 20, height: 128 }, Material.Adamantite);
  const cwd = folderWith({ 'walled.png': terrainToPng(terrain) });
  expect(await bw(['map', 'walled.png', '--check', '-q'], { cwd })).toMatchObject({
    code: 1,
    stderr: 'bw: no route was found from site 0 to site 1 and from site 1 to site 0\n',
  });
});

test('a site that straddles the seam, at the very top, is drawn whole', async () => {
  const terrain = addSite(createTerrain({ width: 64, height: 64 }), { x: 50, y: 0 });
  const { stdout } = await bw(['map', 'm'], { cwd: folderWith({ m: encodeTerrain(terrain) }) });
  expect(stdout).toMatch(/^ +#+0#+ +$/m);
});

function painted(rgb: number[]) {
  const data = new Uint8Array(64 * 64 * 3);
  data.set(rgb, (9 * 64 + 5) * 3);
  return encode({ width: 64, height: 64, channels: 3, data });
}

test.each([
  [[0xff, 0, 0], 'the pixel at (5, 9) is #ff0000, which is not in the palette'],
  [[0xf0, 0x90, 0x28], 'the pixel at (5, 9) is #f09028'],
  [[0, 0, 0], 'p.png has no site'],
])('a painting with a pixel of %j cannot be played', async (rgb, cause) => {
  const ran = await bw(['play', 'idle', '--map', 'p.png'], {
    cwd: folderWith({ 'p.png': painted(rgb) }),
  });
  expect(ran).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a file with a seed is taken for a forgotten --out', async () => {
  expect(await bw(['map', 'new.png', '--seed', '3'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('give --out new.png'),
  });
});
