import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  endlessWindow,
  type Grid,
  generateMaze,
  mazeFromJson,
  mazeFromText,
  mazeToJson,
  mazeToText,
} from '@retro/kafka-maze';
import * as layouts from '@retro/kafka-maze/layouts';
import { expect, test } from 'vitest';
import { ALGORITHMS } from './helpers.ts';

const golden = (name: string) => readFileSync(new URL(`golden/${name}`, import.meta.url), 'utf8');
const seeded = JSON.parse(golden('seeds.json'));
const later = JSON.parse(golden('seeds-2.json'));
const mazes = [...seeded.mazes, ...later.mazes];

const MASKS = { holes: (x: number, y: number) => x % 10 > 5 && y % 8 > 3 };

/** Sums up the mazes of seeds 0 to 49, so that rare repairs are pinned too. */
function digest(make: (seed: number) => Grid) {
  const hash = createHash('sha256');
  for (let seed = 0; seed < 50; seed++) {
    const { cells, start, exit } = { start: null, exit: null, ...make(seed) };
    hash.update(cells).update(JSON.stringify([start, exit]));
  }
  return hash.digest('hex').slice(0, 16);
}

test('generateMaze gives what it always gave', () => {
  expect(new Set(mazes.map(({ algorithm }) => algorithm))).toEqual(
    new Set(Object.keys(ALGORITHMS)),
  );
  for (const { sha256, ...options } of mazes) {
    const [algorithm, mask] = [ALGORITHMS[options.algorithm], MASKS[options.mask]];
    const make = (seed: number) =>
      generateMaze({ ...options, seed, algorithm, mask, pockets: true });
    expect(digest(make), JSON.stringify(options)).toBe(sha256);
  }
});

test('generateMaze opens the pockets that it always opened', () => {
  for (const { sha256, ...options } of JSON.parse(golden('connected.json'))) {
    const make = (seed: number) => generateMaze({ ...options, seed, mask: MASKS[options.mask] });
    expect(digest(make), JSON.stringify(options)).toBe(sha256);
  }
});

test('endlessWindow gives what it always gave', () => {
  for (const { sha256, ...options } of later.windows) {
    const algorithm = ALGORITHMS[options.algorithm];
    const make = (seed: number) => endlessWindow({ ...options, seed, algorithm });
    expect(digest(make), JSON.stringify(options)).toBe(sha256);
  }
});

test('carveLayout gives what it always gave', () => {
  for (const { sha256, make, layout, ...options } of JSON.parse(golden('layouts.json'))) {
    const algorithm = ALGORITHMS[options.algorithm];
    const rooms = { ...layouts }[make](layout);
    const hash = createHash('sha256');
    for (let seed = 0; seed < 10; seed++) {
      // The file has the name that this placement had when it was made.
      const ends = options.ends === 'centre' ? 'top-centre' : options.ends;
      const maze = layouts.carveLayout(rooms, { ...options, seed, algorithm, ends });
      hash.update(JSON.stringify([maze.start, maze.exit, layouts.passagesOf(maze)]));
    }
    expect(hash.digest('hex').slice(0, 16), `${make}, ${options.algorithm}`).toBe(sha256);
  }
});

test('stored text opens, and is written the same', () => {
  const maze = generateMaze({ pockets: true, seed: 1 });
  for (const style of ['ascii', 'blocks'] as const) {
    expect(mazeFromText(golden(`seed-1.${style}.txt`))).toEqual({ ok: true, maze });
    expect(`${mazeToText(maze, { style, solution: true })}\n`).toBe(golden(`seed-1.${style}.txt`));
  }
});

test('stored JSON of version 1 opens, and is written the same', () => {
  const maze = generateMaze({ pockets: true, seed: 1, width: 20, height: 11, wrap: true });
  expect(mazeFromJson(golden('cylinder.v1.json'))).toEqual({ ok: true, maze });
  expect(`${mazeToJson(maze)}\n`).toBe(golden('cylinder.v1.json'));
});
