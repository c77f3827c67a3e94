import { createHash } from 'node:crypto';
import { gridSizeFor, Material, materialAt, terrainFromGrid, terrainPixels } from '@bw/terrain';
import { generateMaze } from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectFair } from './fairness.ts';

function gridOf(width, height, isWall) {
  const cells = Array.from({ length: width * height }, (_, i) =>
    Number(isWall(i % width, Math.floor(i / width))),
  );
  return { width, height, cells };
}

describe('terrainFromGrid', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('makes a fair map for %i from a Kafka maze', (players) => {
    for (const wrap of [true, false]) {
      const maze = generateMaze({ ...gridSizeFor({ players }), seed: players, wrap });
      const terrain = terrainFromGrid(maze, { players });
      expect(terrain.sites).toHaveLength(players);
      expectFair(terrain);
    }
  });

  it('makes one from any grid that fits', () => {
    const between = (min, max) => fc.integer({ min, max });
    const check = (players, width, height, cellSize, pattern) => {
      const columns = Math.max(6, Math.min(width, gridSizeFor({ players, cellSize }).width));
      const grid = gridOf(columns, height, (x, y) => pattern[(x + y * columns) % pattern.length]);
      expectFair(terrainFromGrid(grid, { players, cellSize }));
    };
    const pattern = fc.array(fc.boolean(), { minLength: 1, maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(between(1, 8), between(6, 85), between(1, 14), between(12, 21), pattern, check),
      { numRuns: 80 },
    );
  });

  it.each([
    [1, 1],
    [42, 84],
    [5, 5],
    [39, 23],
  ])('fits the cells of a solid grid of %i × %i', (width, height) => {
    expectFair(terrainFromGrid(gridOf(width, height, () => true)));
  });

  it('draws walls as metal, and acid in dead ends that point down', () => {
    const terrain = terrainFromGrid(
      gridOf(20, 12, (x, y) => !(x === 9 && y < 2) && y !== 10),
      { players: 1 },
    );
    const cell = (x, y) => materialAt(terrain, 160 + 16 * x + 8, 16 * y + 12);
    expect([cell(8, 0), cell(9, 0), cell(9, 1), cell(9, 10), cell(9, 11)]).toEqual([
      Material.Metal,
      Material.Empty,
      Material.Acid,
      Material.Empty,
      Material.Adamantite,
    ]);
  });

  it('gives the pinned map', () => {
    const terrain = terrainFromGrid(gridOf(32, 19, (x, y) => (x * x + 3 * y + x * y) % 5 < 3));
    expect(createHash('sha256').update(terrainPixels(terrain)).digest('hex')).toBe(
      '28f667226ab186cf5043425504b9a492ce43385b97797466f40b25c8b07dd41e',
    );
  });

  it('says what size fits', () => {
    expect(gridSizeFor()).toEqual({ width: 32, height: 19 });
    expect(() =>
      terrainFromGrid(
        gridOf(39, 23, () => true),
        { players: 3 },
      ),
    ).toThrow(
      'grid.width must be from 6 to 28 for 3 players and cells of 12 pixels (see gridSizeFor), got 39',
    );
    expect(() => terrainFromGrid(gridOf(9, 85, () => true))).toThrow(
      'grid.height must be at most 84',
    );
  });
});
