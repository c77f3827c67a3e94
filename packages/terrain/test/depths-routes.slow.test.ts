import {
  checkRoutes,
  fillRect,
  findRoute,
  generateTerrain,
  Material,
  materialAt,
} from '@bw/terrain';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { follow, raid } from './model.ts';

const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8];
const depths = (options) => generateTerrain({ ...options, style: 'depths' });

/** Bars the way above or below the sites' floor, half-way between each two. */
function barred(terrain, lane) {
  const { width, height, sites } = terrain;
  const floor = sites[0].y + 53;
  const rows = lane === 'upper' ? { y: 0, height: floor } : { y: floor, height: height - floor };
  const bar = (map, { x }) =>
    fillRect(map, { x: x + 19 + ((width / sites.length) >> 1), width: 3, ...rows }, 8);
  return sites.reduce(bar, terrain);
}

it.each(PLAYERS.slice(1))('has no level way for %i, but one over and one under', (players) => {
  const terrain = depths({ seed: 10 + players, players });
  const { x, y } = terrain.sites[0];
  const level = Array.from({ length: terrain.width / players }, (_, along) =>
    materialAt(terrain, x + along, y + 47),
  );
  expect(level).toContain(Material.Adamantite);
  expect(() => raid(terrain, 0, 1, 'hammer')).toThrow();
  for (const lane of ['upper', 'lower']) {
    const map = barred(terrain, lane);
    const route = findRoute(map, { from: 0, to: 1 });
    follow(map, 0, 1, route);
    expect(route.metal).toBeGreaterThan(0);
    expect(route.path.some((place, i) => place.y < route.path[i - 1]?.y)).toBe(true);
  }
});

it('has routes at any legal size', () => {
  const sizes = fc.constantFrom(...PLAYERS.slice(1)).chain((players) =>
    fc.record({
      seed: fc.nat(),
      players: fc.constant(players),
      width: fc.integer({ min: 128 * players, max: 1024 }),
      height: fc.integer({ min: 160, max: 400 }),
    }),
  );
  const hasRoutes = (options) => checkRoutes(depths(options)).every(({ route }) => route);
  fc.assert(fc.property(sizes, hasRoutes), { numRuns: 16 });
});
