import { createHash } from 'node:crypto';
import {
  checkRoutes,
  fillRect,
  findRoute,
  generateTerrain,
  Material,
  terrainPixels,
} from '@bw/terrain';
import { createRng } from '@retro/rng';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openGround } from '../src/routes/ground.ts';
import { offerMoves } from '../src/routes/moves.ts';
import { extendTrail, openTrail } from '../src/routes/trail.ts';
import { expectFair, surroundings } from './fairness.ts';
import pinned from './golden/generated.json' with { type: 'json' };
import { follow, Robot, raid } from './model.ts';

/** The styles whose sites share a floor. */
const LEVEL_STYLES = ['complex', 'flat'];
const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const digest = (terrain) => createHash('sha256').update(terrainPixels(terrain)).digest('hex');
const floorOf = (terrain) => terrain.sites[0].y + 53;

/** The highest row that a robot's centre reaches while it keeps going right. */
function highestRow(terrain) {
  const ground = openGround(terrain);
  const trail = openTrail(ground);
  const { width, sites } = terrain;
  const places = new Set([(sites[0].y + 47) * width + sites[0].x + 20]);
  let highest = terrain.height;
  for (const place of places) {
    const [x, y] = [place % width, Math.floor(place / width)];
    highest = Math.min(highest, y);
    offerMoves({ ground, trail, place, x, y }, true, (dx, dy) => {
      const next = (y + dy) * width + ((x + dx) % width);
      if (dx < 0 || places.has(next)) return;
      places.add(next);
      extendTrail(trail, place, next, Math.max(1, dx));
    });
  }
  return highest;
}

describe('generateTerrain', () => {
  it.each(pinned)('gives the pinned map for $options', ({ options, sha256 }) => {
    expect(digest(generateTerrain(options))).toBe(sha256);
  });

  it('puts two sites 512 apart by default', () => {
    expect(generateTerrain({ seed: 1 })).toMatchObject({
      width: 1024,
      height: 336,
      sites: [
        { x: 236, y: 239 },
        { x: 748, y: 239 },
      ],
    });
  });

  it('takes any kind of seed, and gives each its own map', () => {
    const mapOf = (seed) => digest(generateTerrain({ seed }));
    expect(mapOf('1')).toBe(mapOf(1));
    expect(new Set([...seeds(20), 'cave', createRng('mine')].map(mapOf)).size).toBe(22);
  });

  it.each(PLAYERS)(
    'makes maps for %i that are fair, and the same to the left as to the right',
    (players) => {
      for (const style of LEVEL_STYLES) {
        for (const seed of seeds(3)) {
          const terrain = generateTerrain({ seed, players, style });
          expect(terrain.sites).toHaveLength(players);
          expectFair(terrain);
          // A computer is one pixel wider on the right of its zone, so its rows are left out.
          const isBesideComputer = (y) => y >= terrain.sites[0].y && y < terrain.sites[0].y + 42;
          const rows = surroundings(terrain, 0).map((row, y) =>
            isBesideComputer(y) ? row.slice(22, terrain.width / players - 21) : row.slice(1),
          );
          expect(rows.findIndex((row) => !row.equals(Buffer.from(row).reverse()))).toBe(-1);
        }
      }
    },
  );

  it('lets simple robots through on 100 default maps, with 150 to 250 pixels to dig', () => {
    for (const seed of seeds(100)) {
      const terrain = generateTerrain({ seed });
      const { metal } = raid(terrain, 0, 1, 'hammer');
      expect(metal).toBeGreaterThanOrEqual(150);
      expect(metal).toBeLessThanOrEqual(250);
      raid(terrain, 0, -1, 'missiles');
    }
  });

  it('lets them through at any legal size, with sites at most a pixel from even', () => {
    const sizes = fc.constantFrom(...PLAYERS).chain((players) =>
      fc.record({
        seed: fc.nat(),
        players: fc.constant(players),
        style: fc.constantFrom(...LEVEL_STYLES),
        width: fc.integer({ min: 64 * players, max: 1024 }),
        height: fc.oneof(fc.integer({ min: 64, max: 200 }), fc.integer({ min: 64, max: 1024 })),
      }),
    );
    const check = (options) => {
      const terrain = generateTerrain(options);
      const { width, height, players } = options;
      expect(terrain).toMatchObject({ width, height });
      for (const [index, { x }] of terrain.sites.entries()) {
        expect(Math.abs(x - terrain.sites[0].x - (index * width) / players)).toBeLessThan(1);
      }
      expect(raid(terrain, 0, 1, 'hammer').metal).toBeLessThanOrEqual(300);
      raid(terrain, 0, -1, 'missiles');
    };
    fc.assert(fc.property(sizes, check), { numRuns: 80 });
  });

  it.each(PLAYERS.slice(1))(
    'shows the checker a route between all neighbours, for %i',
    (players) => {
      const terrain = generateTerrain({ seed: players, players });
      const checks = checkRoutes(terrain);
      expect(checks).toHaveLength(players === 2 ? 2 : 2 * players);
      for (const { from, to, route } of checks) follow(terrain, from, to, route);
    },
  );
});

describe('the complex', () => {
  it.each(PLAYERS.slice(1))('has another route for %i when the main one is barred', (players) => {
    for (const seed of seeds(2)) {
      const open = generateTerrain({ seed, players });
      const bar = (terrain, site) =>
        fillRect(
          terrain,
          {
            x: site.x + 18 + ((open.width / players) >> 1),
            y: floorOf(open) - 12,
            width: 5,
            height: 99,
          },
          Material.Adamantite,
        );
      const barred = open.sites.reduce(bar, open);
      expect(() => raid(barred, 0, 1, 'hammer')).toThrow();
      follow(barred, 0, 1, findRoute(barred, { from: 0, to: 1 }));
    }
  });

  it('has a ramp for a robot that digs up at 45° from up to 9 steps into the wall', () => {
    for (const seed of seeds(12)) {
      const terrain = generateTerrain({ seed });
      const robot = new Robot(terrain, 0);
      while (robot.metal < seed % 10) {
        robot.dig(1, 0);
        robot.roll(1);
      }
      for (let step = 0; step < 200 && floorOf(terrain) - robot.y < 60; step++) {
        if (!robot.roll(1)) robot.dig(1, -1);
        robot.fall();
      }
      expect(floorOf(terrain) - robot.y).toBeGreaterThanOrEqual(60);
    }
  });

  it.each([2, 3, 4])('has ramps up to its top storey for %i', (players) => {
    expect(highestRow(generateTerrain({ seed: players, players }))).toBeLessThan(64);
  });

  it('has more metal than anything else, and vats that can be bridged', () => {
    for (const seed of seeds(12)) {
      const terrain = generateTerrain({ seed, width: 1024 - (seed % 4) });
      const counts = new Uint32Array(12);
      const pixels = terrainPixels(terrain);
      for (let index = 0; index < pixels.length; index++) counts[pixels[index]]++;
      expect(counts.indexOf(Math.max(...counts))).toBe(Material.Metal);
      const storeys = Buffer.from(pixels.subarray(0, floorOf(terrain) * terrain.width));
      expect(storeys.includes(Material.Acid)).toBe(true);
      expect(storeys.includes(Buffer.alloc(37, Material.Acid))).toBe(false);
    }
  });
});

it('keeps the flat style level and free of acid', () => {
  const terrain = generateTerrain({ seed: 1, style: 'flat' });
  const pixels = terrainPixels(terrain);
  expect(pixels.includes(Material.Acid)).toBe(false);
  expect(pixels.indexOf(Material.Adamantite)).toBe(floorOf(terrain) * terrain.width);
});
