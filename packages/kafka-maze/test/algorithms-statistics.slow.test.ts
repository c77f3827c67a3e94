import {
  aldousBroder,
  backtracker,
  binaryTree,
  fractalTessellation,
  generateMaze,
  growingTreeWith,
  kruskal,
  MAZE_ALGORITHMS,
  type MazeAlgorithm,
  type MazeOptions,
  mazeStats,
  parquet,
  spiral,
  wilson,
} from '@retro/kafka-maze';
import { describe, expect, test } from 'vitest';
import { at, points } from './helpers.ts';

describe('uniformity', () => {
  function chiSquared(options: MazeOptions, kinds: number, each: number) {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < kinds * each; seed++) {
      const key = generateMaze({ ...options, seed }).cells.join('');
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(kinds);
    return [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  }

  // 3 × 3 rooms have 192 spanning trees, and a ring of 3 × 2 has 75. Each bound is the 99.9th
  // percentile of chi-squared.
  test('wilson gives every perfect maze equally often', () => {
    expect(chiSquared({ width: 7, height: 7, algorithm: wilson }, 192, 200)).toBeLessThan(257);
    const ring = { width: 6, height: 5, wrap: true, algorithm: wilson };
    expect(chiSquared(ring, 75, 200)).toBeLessThan(117);
  });

  test('so does aldousBroder', () => {
    expect(chiSquared({ width: 7, height: 7, algorithm: aldousBroder }, 192, 200)).toBeLessThan(
      257,
    );
  });

  test('the same measure sees the slight bias of kruskal', () => {
    expect(chiSquared({ width: 7, height: 7, algorithm: kruskal }, 192, 200)).toBeGreaterThan(257);
  });
});

describe('textures', () => {
  const ROOMS = 128;
  const large = (algorithm: MazeAlgorithm) =>
    generateMaze({ width: 2 * ROOMS + 1, height: 2 * ROOMS + 1, seed: 1, algorithm });
  const deadEnds = (algorithm: MazeAlgorithm) => mazeStats(large(algorithm)).deadEnds / ROOMS ** 2;
  const rooms = points({ width: ROOMS, height: ROOMS });
  /** The open doors of each room, as letters. */
  function doorsOf(algorithm: MazeAlgorithm) {
    const maze = large(algorithm);
    const steps = Object.entries({ U: [1, 0], R: [2, 1], D: [1, 2], L: [0, 1] });
    return rooms.map(({ x, y }) =>
      steps.map(([name, [dx, dy]]) => (at(maze, 2 * x + dx, 2 * y + dy) ? '' : name)).join(''),
    );
  }

  // A uniform tree has 8 / π² × (1 - 2 / π) of leaves. A room of a binary tree is a dead end when
  // two independent coins both point away from it.
  const UNIFORM = (8 / Math.PI ** 2) * (1 - 2 / Math.PI);
  test.each([
    ['wilson', UNIFORM],
    ['aldousBroder', UNIFORM],
    ['binaryTree', 1 / 4],
    ['backtracker', 0.1],
    ['huntAndKill', 0.095],
    ['kruskal', 0.305],
    ['prim', 0.355],
  ])('%s has its known share of dead ends', (name, share) => {
    expect(Math.abs(deadEnds(MAZE_ALGORITHMS[name]) - share)).toBeLessThan(0.01);
  });

  test('a growing tree goes from many dead ends to those of the backtracker', () => {
    const [random, mixed, newest] = [0, 0.5, 1].map((n) =>
      deadEnds(growingTreeWith({ newest: n })),
    );
    expect(random).toBeGreaterThan(mixed + 0.05);
    expect(mixed).toBe(deadEnds(MAZE_ALGORITHMS.growingTree));
    expect(Math.abs(newest - deadEnds(backtracker))).toBeLessThan(0.01);
  });

  test('every room of a binary tree but the first opens either up or left', () => {
    const upOrLeft = doorsOf(binaryTree).map((doors) => doors.replace(/[RD]/g, ''));
    expect(new Set(upOrLeft.slice(1))).toEqual(new Set(['U', 'L']));
  });

  test('spirals and parquet run straight more often than the backtracker', () => {
    const straight = (algorithm: MazeAlgorithm) =>
      doorsOf(algorithm).filter((doors) => /U.?D|R.?L/.test(doors)).length;
    expect(straight(spiral)).toBeGreaterThan(1.4 * straight(backtracker));
    expect(straight(parquet)).toBeGreaterThan(1.3 * straight(backtracker));
    expect(deadEnds(spiral)).toBeLessThan(0.08);
  });

  test('the quarters of a fractal differ only by the doors between them', () => {
    const doors = doorsOf(fractalTessellation);
    const inQuarter = ({ x, y }) => doors[(y % (ROOMS / 2)) * ROOMS + (x % (ROOMS / 2))];
    expect(rooms.filter((room, i) => doors[i] !== inQuarter(room)).length).toBeLessThan(16);
  });

  test('algorithms with no bias open as many doors across as down', () => {
    const across = (algorithm: MazeAlgorithm) =>
      doorsOf(algorithm).filter((doors) => doors.includes('R')).length / ROOMS ** 2;
    for (const name of ['aldousBroder', 'huntAndKill', 'growingTree', 'spiral', 'parquet']) {
      expect(Math.abs(across(MAZE_ALGORITHMS[name]) - 0.5), name).toBeLessThan(0.03);
    }
  });
});
