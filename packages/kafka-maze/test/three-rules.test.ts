import { generateMaze, type Point, solveMaze } from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, cheapestCosts, points, shapes } from './helpers.ts';

const isDoor = ({ x, y }: Point) => (x + y) % 2 === 1;

describe('the three rules', () => {
  test('even-even cells are walls and odd-odd cells are open', () => {
    for (let seed = 0; seed < 20; seed++) {
      const maze = generateMaze({ seed });
      const wrong = points(maze).filter((p) => !isDoor(p) && at(maze, p.x, p.y) === p.x % 2);
      expect(wrong).toEqual([]);
    }
  });

  test.each([undefined, 0, 0.01, 0.5, 0.9, 1])(
    'doors close independently, with wallChance %s',
    (wallChance) => {
      const maze = generateMaze({ width: 601, height: 601, seed: 1, solvable: false, wallChance });
      const chance = wallChance ?? 0.3;
      const doors = points(maze)
        .filter((p) => isDoor(p) && Math.min(p.x, p.y) > 0 && Math.max(p.x, p.y) < 600)
        .map(({ x, y }) => at(maze, x, y));
      const share = (values: number[]) => values.filter(Boolean).length / values.length;
      expect(share(doors)).toBeCloseTo(chance, 2);
      for (const lag of [1, 2, 32, 299, 599]) {
        expect(share(doors.slice(lag).map((door, i) => door & doors[i]))).toBeCloseTo(
          chance ** 2,
          2,
        );
      }
    },
  );

  test('alone, they wall the exit off in about 1 default maze in 9', () => {
    const mazes = Array.from({ length: 4000 }, (_, seed) =>
      generateMaze({ seed, solvable: false }),
    );
    const share = mazes.filter((maze) => !solveMaze(maze)).length / mazes.length;
    expect(share).toBeGreaterThan(0.095);
    expect(share).toBeLessThan(0.13);
  });
});

describe('solvable', () => {
  test('opens only doors, and exactly as few as a naive search needs', () => {
    const chances = fc.constantFrom(0.3, 0.45, 0.6, 0.8, 1);
    let repaired = 0;
    fc.assert(
      fc.property(shapes(31), chances, fc.boolean(), (shape, wallChance, masked) => {
        const { width, height, wrap } = shape;
        const mask = (x: number, y: number) => masked && x === 4 && y > 1;
        const options = { ...shape, wallChance, mask: masked ? mask : undefined };
        const raw = generateMaze({ ...options, solvable: false });
        const maze = generateMaze({ ...options, pockets: true });
        const mayOpen = ({ x, y }: Point) =>
          isDoor({ x, y }) &&
          !mask(x, y) &&
          y > 0 &&
          y < height - 2 + (height % 2) &&
          (wrap || (x > 0 && x < width - 2 + (width % 2)));
        const costs = cheapestCosts(raw, raw.start, (p) =>
          at(raw, p.x, p.y) === 0 ? 0 : mayOpen(p) ? 1 : Infinity,
        );
        const changed = points(maze).filter(({ x, y }) => at(maze, x, y) !== at(raw, x, y));
        expect(changed.length).toBe(costs[raw.exit.y * width + raw.exit.x]);
        expect(changed.every((p) => mayOpen(p) && at(maze, p.x, p.y) === 0)).toBe(true);
        expect(solveMaze(maze)).toBeDefined();
        if (changed.length > 0) repaired++;
      }),
      { numRuns: 400 },
    );
    expect(repaired).toBeGreaterThan(200);
  });

  test('digs one straight corridor when every door is closed', () => {
    expect(solveMaze(generateMaze({ width: 1001, height: 301, wallChance: 1 }))).toHaveLength(1000);
  });
});
